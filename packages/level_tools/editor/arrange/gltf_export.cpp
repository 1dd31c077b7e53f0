#include "arrange/gltf_export.hpp"

#include "shared/drawn_triangles.hpp"

#include <tenon/bounds.hpp>
#include <tenon/pose.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <format>

namespace tenon::level_tools {
namespace {

template <class Items>
void append_bytes(std::string& bytes, const Items& items) {
    const std::span raw = std::as_bytes(std::span{items});
    bytes.append(reinterpret_cast<const char*>(raw.data()), raw.size());
}

std::string json_string(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        escaped += code < ' ' || letter == '"' || letter == '\\' ? std::format("\\u{:04x}", code)
                                                                 : std::string{letter};
    }
    return concat('"', escaped, '"');
}

class GlbWriter {
public:
    void add(std::string_view name, const DrawnTriangles& mesh) {
        constexpr int floats = 5126;
        constexpr int integers = 5125;
        Bounds bounds;
        for (const Vec3& position : mesh.positions) {
            bounds.add(position);
        }
        const std::size_t first = accessors_.size();
        add_accessor(mesh.positions, floats,
                     std::format(R"("VEC3", "min": [{}, {}, {}], "max": [{}, {}, {}])", bounds.min.x,
                                 bounds.min.y, bounds.min.z, bounds.max.x, bounds.max.y, bounds.max.z));
        add_accessor(mesh.normals, floats, R"("VEC3")");
        add_accessor(mesh.uvs, floats, R"("VEC2")");
        add_accessor(mesh.indices, integers, R"("SCALAR")");
        roots_.push_back(concat(nodes_.size()));
        nodes_.push_back(concat(R"({"name": )", json_string(name), R"(, "mesh": )", meshes_.size(), '}'));
        meshes_.push_back(concat(R"({"primitives": [{"material": 0, "attributes": {"POSITION": )", first,
                                 R"(, "NORMAL": )", first + 1, R"(, "TEXCOORD_0": )", first + 2,
                                 R"(}, "indices": )", first + 3, "}]}"));
    }

    [[nodiscard]] std::optional<std::string> finish() const {
        if (nodes_.empty()) {
            return std::nullopt;
        }
        const auto list = [](std::string_view key, std::span<const std::string> items) {
            return concat('"', key, R"(": [)", join_text(items, ", "), ']');
        };
        std::string json = concat(
            R"({"asset": {"version": "2.0", "generator": "Tenon"}, "scene": 0, "scenes": [{)",
            list("nodes", roots_), "}], ",
            R"("materials": [{"name": "Greybox", "pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 0.5, 1], "metallicFactor": 0}}], )",
            list("nodes", nodes_), ", ", list("meshes", meshes_), ", ", list("accessors", accessors_), ", ",
            list("bufferViews", views_), R"(, "buffers": [{"byteLength": )", buffer_.size(), "}]}");
        json.resize((json.size() + 3) / 4 * 4, ' ');

        const auto number = [](std::size_t value) { return std::array{static_cast<std::uint32_t>(value)}; };
        constexpr std::size_t version = 2;
        constexpr std::size_t headers = 12 + 8 + 8;
        std::string file = "glTF";
        append_bytes(file, number(version));
        append_bytes(file, number(headers + json.size() + buffer_.size()));
        append_bytes(file, number(json.size()));
        file += "JSON" + json;
        append_bytes(file, number(buffer_.size()));
        return concat(file, "BIN", '\0', buffer_);
    }

private:
    template <class Item>
    void add_accessor(const std::vector<Item>& items, int component_type, std::string_view type) {
        accessors_.push_back(concat(R"({"bufferView": )", views_.size(), R"(, "componentType": )",
                                    component_type, R"(, "count": )", items.size(), R"(, "type": )", type,
                                    '}'));
        views_.push_back(concat(R"({"buffer": 0, "byteOffset": )", buffer_.size(), R"(, "byteLength": )",
                                items.size() * sizeof(Item), '}'));
        append_bytes(buffer_, items);
    }

    std::vector<std::string> roots_;
    std::vector<std::string> nodes_;
    std::vector<std::string> meshes_;
    std::vector<std::string> accessors_;
    std::vector<std::string> views_;
    std::string buffer_;
};

}  // namespace

std::optional<std::string> to_glb(const World& world, Entity top) {
    const Mat4 from_world = invert(top.read_transform().world_matrix()).value_or(Mat4{1});
    GlbWriter writer;
    for (const Entity& entity : active_tree(top)) {
        DrawnTriangles mesh;
        mesh.add(world, entity, from_world);
        if (!mesh.indices.empty() && std::ranges::all_of(mesh.positions, is_finite)) {
            writer.add(entity.name(), mesh);
        }
    }
    return writer.finish();
}

}  // namespace tenon::level_tools
