#include "art.hpp"
#include "assets/image.hpp"

#include <tenon/text.hpp>

#include <array>
#include <charconv>
#include <cstddef>

namespace tenon::art {
namespace {

constexpr int gltf_float = 5126;
constexpr int gltf_uint32 = 5125;

std::string number(float value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::string triple(const Vec3& vector) {
    return concat('[', number(vector.x), ',', number(vector.y), ',', number(vector.z), ']');
}

template <class T>
std::string_view bytes_of(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

std::string little_endian(std::size_t value) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
    return {bytes.begin(), bytes.end()};
}

void pad(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

/// One of glTF's top-level arrays.
class Table {
public:
    /// Returns the new object's index.
    template <class... Pieces>
    std::size_t add(const Pieces&... members) {
        rows_.push_back(concat('{', members..., '}'));
        return rows_.size() - 1;
    }

    [[nodiscard]] std::string json() const { return concat('[', join_text(rows_, ","), ']'); }

private:
    std::vector<std::string> rows_;
};

class GlbWriter {
public:
    Result<> add(const ModelPart& part) {
        std::string texture;
        if (part.material.base_color_map.image) {
            const Result<std::string> png = encode_png(*part.material.base_color_map.image);
            if (!png) {
                return std::unexpected{png.error()};
            }
            const std::size_t image = images_.add(R"("mimeType":"image/png","bufferView":)", add_view(*png));
            texture = concat(R"(,"baseColorTexture":{"index":)", textures_.add(R"("source":)", image), '}');
        }
        const std::size_t material =
            materials_.add(R"("pbrMetallicRoughness":{"metallicFactor":0,"roughnessFactor":)",
                           number(part.material.roughness), texture, '}');
        primitives_.add(add_geometry(*part.mesh), R"(,"material":)", material);
        return {};
    }

    [[nodiscard]] std::string finish() const {
        std::string json = concat(R"({"asset":{"version":"2.0","generator":"Tenon"},"scene":0,)",
                                  R"("scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],"meshes":[{"primitives":)",
                                  primitives_.json(), R"(}],"materials":)", materials_.json(),
                                  R"(,"textures":)", textures_.json(), R"(,"images":)", images_.json(),
                                  R"(,"accessors":)", accessors_.json(), R"(,"bufferViews":)", views_.json(),
                                  R"(,"buffers":[{"byteLength":)", buffer_.size(), "}]}");
        pad(json, ' ');
        const std::string chunks = concat(little_endian(json.size()), "JSON", json,
                                          little_endian(buffer_.size()), "BIN", '\0', buffer_);
        return concat("glTF", little_endian(2), little_endian(12 + chunks.size()), chunks);
    }

private:
    std::size_t add_view(std::string_view bytes, std::string_view more = {}) {
        const std::size_t offset = buffer_.size();
        buffer_ += bytes;
        pad(buffer_, '\0');
        return views_.add(R"("buffer":0,"byteOffset":)", offset, R"(,"byteLength":)", bytes.size(), more);
    }

    /// Adds the mesh, and returns the members of a glTF primitive that refer to it.
    std::string add_geometry(const Mesh& mesh) {
        const std::size_t vertices =
            add_view(bytes_of(mesh.vertices), concat(R"(,"byteStride":)", sizeof(Vertex)));
        const auto attribute = [&](std::size_t offset, int components, std::string_view more = {}) {
            return accessors_.add(R"("bufferView":)", vertices, R"(,"byteOffset":)", offset,
                                  R"(,"componentType":)", gltf_float, R"(,"type":"VEC)", components,
                                  R"(","count":)", mesh.vertices.size(), more);
        };
        const Bounds bounds = mesh.bounds();
        const std::size_t position =
            attribute(offsetof(Vertex, position), 3,
                      concat(R"(,"min":)", triple(bounds.min), R"(,"max":)", triple(bounds.max)));
        const std::size_t normal = attribute(offsetof(Vertex, normal), 3);
        const std::size_t uv = attribute(offsetof(Vertex, uv), 2);
        const std::size_t color = attribute(offsetof(Vertex, color), 4);
        const std::size_t indices =
            accessors_.add(R"("bufferView":)", add_view(bytes_of(mesh.indices)), R"(,"componentType":)",
                           gltf_uint32, R"(,"type":"SCALAR","count":)", mesh.indices.size());
        return concat(R"("attributes":{"POSITION":)", position, R"(,"NORMAL":)", normal, R"(,"TEXCOORD_0":)",
                      uv, R"(,"COLOR_0":)", color, R"(},"indices":)", indices);
    }

    std::string buffer_;
    Table views_;
    Table accessors_;
    Table images_;
    Table textures_;
    Table materials_;
    Table primitives_;
};

}  // namespace

Result<std::string> encode_glb(const Model& model) {
    GlbWriter writer;
    for (const ModelPart& part : model.parts) {
        if (const Result<> added = writer.add(part); !added) {
            return std::unexpected{added.error()};
        }
    }
    return writer.finish();
}

}  // namespace tenon::art
