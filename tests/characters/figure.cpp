#include "characters/figure.hpp"

#include "support/models/gltf_builder.hpp"

#include <numbers>

namespace tenon::testing {

TENON_COMPONENT(MotionListener, "Tests/Motion Listener");

void write_figure(const Scratch& folder, const std::string& name, float size, std::string_view prefix) {
    constexpr float half = std::numbers::sqrt2_v<float> / 2;
    GltfBuilder file;
    file.add<std::uint8_t>("VEC4", {1, 0, 0, 0, 6, 0, 0, 0, 3, 0, 0, 0});
    file.add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    for (const float seconds : {1.0F, 2.0F, 0.5F}) {  // Accessors 3 to 5.
        file.add<float>("SCALAR", {0, seconds});
    }
    file.add<float>("VEC4", {0, 0, 0, 1, 0, 0, 0, 1});
    file.add<float>("VEC4", {0, 0, half, half, 0, 0, half, half});
    file.add<float>("VEC4", {half, 0, 0, half, half, 0, 0, half});
    file.add<float>("VEC4", {0, 0, 0, 1, 0, 0, half, half});
    file.add<float>("VEC3", {0, 0, 0, 0, 0, 1.5F * size});
    file.add<float>("VEC3", {0, 0, 0, 0, 0, 2 * size});
    file.add<float>("VEC4", {0, 0, 0, 1, 0, half, 0, half});

    const auto node = [&](std::string_view bone, float x, float y, std::string_view children) {
        return std::format(R"({{"name": "{}{}", "translation": [{}, {}, 0]{}}}, )", prefix, bone, x * size,
                           y * size, children.empty() ? "" : concat(R"(, "children": [)", children, ']'));
    };
    const auto clip = [](std::string_view title, int bone, std::string_view path, int times, int values) {
        return std::format(R"({{"name": "{}", "samplers": [{{"input": {}, "output": {}}}],
            "channels": [{{"sampler": 0, "target": {{"node": {}, "path": "{}"}}}}]}})",
                           title, times, values, bone, path);
    };
    const std::vector<std::string> clips{
        clip("idle", 2, "rotation", 3, 6),     clip("lean", 2, "rotation", 4, 7),
        clip("nod", 2, "rotation", 3, 8),      clip("raise", 4, "rotation", 3, 9),
        clip("walk", 0, "translation", 3, 10), clip("run", 0, "translation", 5, 11),
        clip("turn", 0, "rotation", 3, 12)};
    file.write(folder, name,
               concat(R"("scenes": [{"nodes": [0, 7]}], "nodes": [)", node("root", 0, 0, "1"),
                      node("hips", 0, 1, "2"), node("spine", 0, 0.5F, "3, 4"), node("head", 0, 0.5F, ""),
                      node("arm.l", 0.5F, 0, "5"), node("forearm.l", 0.5F, 0, "6"),
                      node("hand.l", 0.5F, 0, ""), R"({"name": "Skin", "mesh": 0, "skin": 0}],
        "skins": [{"joints": [0, 1, 2, 3, 4, 5, 6]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
        "animations": [)",
                      join_text(clips, ", "), "]"));
}

std::string data_text(std::string_view type, std::string_view values) {
    return concat(R"({"tenon": 1, "type": ")", type, R"(", "values": {)", values, "}}");
}

FigureGame::FigureGame() {
    folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"},
        "packages": [{"id": "tenon.characters"}, {"id": "tenon.jolt"}, {"id": "tenon.lua"}]})");
    write_figure(folder, "figure");
}

void FigureGame::write_graph(std::string_view values) const {
    folder.write("figure.data", data_text("AnimationGraph",
                                          concat(R"("clip_files": [{"$asset": "figure.gltf"}], )", values)));
}

void FigureGame::start_figure(std::string_view components, std::string_view other_entities) {
    write_scene(concat(R"("1": {"name": "Figure", "components": {"MotionListener": {},
        "MeshRenderer": {"mesh": {"$asset": "figure.gltf"}}, )",
                       components, "}}", other_entities.empty() ? "" : ", ", other_entities));
    start();
}

void FigureGame::start_graph(std::string_view values, std::string_view components,
                             std::string_view other_entities) {
    write_graph(values);
    start_figure(concat(R"("Animator": {}, "AnimationController": {"graph": {"$asset": "figure.data"}})",
                        components.empty() ? "" : ", ", components),
                 other_entities);
}

}  // namespace tenon::testing
