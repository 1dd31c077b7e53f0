// A workspace with the package tenon.level_tools, whose tools a test drives with a pointer from above.
#pragma once

#include "authoring/plugins/active_tool.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/plugins/panel_layout.hpp"
#include "authoring/scene_view/editor_camera.hpp"
#include "support/test_game.hpp"

#include <tenon/level_tools/shapes.hpp>
#include <tenon/level_tools/tile_map.hpp>

namespace tenon::testing {

struct LevelEditor : ::testing::Test, LiveProject {
    LevelEditor() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "a.scene"},
            "packages": [{"id": "tenon.jolt"}, {"id": "tenon.level_tools"}, {"id": "tenon.lua"}]})");
        folder.write("kit/floor.obj", "v -1 0 -1\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nf 1 2 3 4\n");
        folder.write("kit/wall.prefab", R"({"tenon": 1, "id": "b1", "entities": {"root": {"name": "Wall"},
            "1": {"parent": "root", "position": [0, 1.5, 0], "scale": [2, 3, 0.2],
                  "components": {"MeshRenderer": {}, "Collider": {}}}}})");
        folder.write("kit/rock.prefab", R"({"tenon": 1, "id": "b2", "entities": {
            "root": {"name": "Rock", "components": {"MeshRenderer": {"mesh": "sphere"}}}}})");
        folder.write(
            "kit.data",
            R"({"tenon": 1, "id": "b3", "type": "TilePalette", "values": {"cell_size": [2, 3, 2], "tiles": {
            "dirt": {"asset": {"$asset": "kit/floor.obj"}}, "grass": {"asset": {"$asset": "kit/floor.obj"}},
            "rock": {"asset": {"$asset": "kit/rock.prefab"}, "slot": "object", "offset": [0, 0.5, 0.9]},
            "wall": {"asset": {"$asset": "kit/wall.prefab"}, "slot": "wall"}}}})");
        camera.orbit({-30, 30});
    }

    void open(std::string_view entities = "") {
        open_text(must(Document::parse(scene_text(entities))).text());
    }

    void open_text(const std::string& scene) {
        tool.reset();
        menus.reset();
        folder.write("a.scene", scene);
        start(folder.path());
        tool.emplace(*workspace, menus.emplace(*workspace));
    }

    /// Returns a pointer that aims at a point, from the camera's side.
    [[nodiscard]] ToolPointer at(const Vec3& point, bool shift = false) const {
        const View view = camera.view({.width = 800, .height = 600});
        return {.ray = {point - (camera.forward() * 50.0F), camera.forward()},
                .pixel = view.to_screen(point).value_or(Vec2{0}),
                .view = view,
                .shift = shift};
    }

    void drag(const Vec3& from, const Vec3& to, bool shift = false) {
        tool->hover(at(from, shift));
        tool->press(at(from, shift));
        tool->drag(at(to, shift));
        tool->release(at(to, shift));
    }

    void click(const Vec3& point) { drag(point, point); }

    void press_key(std::string_view label) {
        const std::vector<ToolKey>& keys = tool->get()->info().keys;
        tool->run_key(
            static_cast<std::size_t>(std::ranges::find(keys, label, &ToolKey::label) - keys.begin()));
    }

    /// Presses a button of a tool or a panel. `row` is the label of a row of several buttons.
    void press(const std::string& plugin, std::string_view button, std::string_view row_label = {}) {
        PanelLayout layout{*workspace, *menus, plugin};
        for (const LayoutRow& row : layout.rows()) {
            const auto found = std::ranges::find(row.buttons, button, &InspectorLayout::Choice::label);
            if (row.kind == LayoutRow::Kind::button ? row.text == button
                                                    : found != row.buttons.end() && row.text == row_label) {
                layout.press(row, static_cast<int>(found - row.buttons.begin()));
                return;
            }
        }
        ADD_FAILURE() << plugin << " has no button " << button;
    }

    void enter(const std::string& plugin, const std::string& field, std::string_view value) {
        must(PanelLayout{*workspace, *menus, plugin}.set("Set", {"panel", plugin, field},
                                                         {{plugin, json(value)}}));
    }

    void select(std::initializer_list<std::string_view> names) {
        workspace->selection().set(std::vector{
            std::from_range, std::views::transform(names, [this](auto name) { return (*this)[name]; })});
    }

    Vec3 position(std::string_view name) { return (*this)[name].read_transform().world_position(); }
    Bounds bounds(std::string_view name) { return world_bounds((*this)[name], workspace->models()); }

    EditorCamera camera;
    std::optional<PluginMenus> menus;
    std::optional<ActiveTool> tool;
};

}  // namespace tenon::testing
