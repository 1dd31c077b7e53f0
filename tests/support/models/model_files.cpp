#include "support/models/model_files.hpp"

#include <tenon/text.hpp>

#include <array>
#include <cstdlib>

namespace tenon::testing {

Image quarters() {
    Image image{16, 16};
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 16; ++x) {
            image.at(x, y) = y < 8 ? (x < 8 ? red : green) : (x < 8 ? blue : yellow);
        }
    }
    return image;
}

std::filesystem::path write_square(const Scratch& folder, const std::string& name, const SquareModel& model) {
    // clang-format off
    constexpr std::array<float, 32> corners{
        -0.5,  0.5, 0,   0, 0,   0, 0.5, 0,
        -0.5, -0.5, 0,   0, 1,   0, 0.5, 0,
         0.5,  0.5, 0,   1, 0,   0, 0.5, 0,
         0.5, -0.5, 0,   1, 1,   0, 0.5, 0};
    // clang-format on
    folder.write(name + ".bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    const std::string strip = concat(R"("mode": 5, "attributes": {"POSITION": 0, "TEXCOORD_0": 1)",
                                     model.vertex_colors ? R"(, "COLOR_0": 2})" : "}");
    return folder.write(name + ".gltf",
                        concat(R"({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "extensionsUsed": ["KHR_texture_transform", "KHR_materials_unlit"],
        "bufferViews": [{"buffer": 0, "byteLength": 128, "byteStride": 32}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC2", "byteOffset": 12},
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "byteOffset": 20}],
        "textures": [{"source": 0}],)",
                               R"("buffers": [{"byteLength": 128, "uri": ")",
                               std::filesystem::path{name}.filename().string(), R"(.bin"}],)",
                               R"("meshes": [{"primitives": [{"material": 0, )", strip,
                               R"(}]}, {"primitives": [{"material": 1, )", strip,
                               R"(}]}], "images": [{"uri": ")", model.image_uri, R"("}], "nodes": [)",
                               model.nodes, R"(], "materials": [)", model.materials, "]}"));
}

SquareModel textured_square(std::string image_uri) {
    return {
        .materials =
            R"({"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0}}}, {})",
        .image_uri = std::move(image_uri),
    };
}

std::filesystem::path public_data(std::string_view path) {
    const char* data = std::getenv("TENON_TEST_DATA");
    return data != nullptr ? std::filesystem::path{data} / path : std::filesystem::path{};
}

}  // namespace tenon::testing
