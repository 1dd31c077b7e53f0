#include "art.hpp"
#include "assets/image.hpp"

#include <tenon/text.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <ranges>

namespace tenon::art {
namespace {

constexpr int gltf_float = 5126;
constexpr int gltf_uint32 = 5125;
constexpr int gltf_uint16 = 5123;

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

    /// Returns the table as a member that follows another, or nothing if it is empty, which glTF forbids.
    [[nodiscard]] std::string as_member(std::string_view key) const {
        return rows_.empty() ? "" : concat(",\"", key, "\":[", join_text(rows_, ","), ']');
    }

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
        const Material& look = part.material;
        const std::size_t material = materials_.add(
            R"("name":")", look.name, R"(","pbrMetallicRoughness":{"metallicFactor":)", number(look.metallic),
            R"(,"roughnessFactor":)", number(look.roughness), texture, '}', emission_of(look));
        primitives_.add(add_geometry(*part.mesh), R"(,"material":)", material);
        return {};
    }

    /// The bones must have no rotation at rest. They become the first nodes, so joints keep their indices.
    void add_skeleton(const std::vector<ModelNode>& bones) {
        std::vector<Mat4> inverse_binds;
        std::vector<std::string> joints;
        for (const auto& [index, bone] : std::views::enumerate(bones)) {
            std::vector<std::string> children;
            for (const auto& [other_index, other] : std::views::enumerate(bones)) {
                if (other.parent == index) {
                    children.push_back(concat(other_index));
                }
            }
            joints.push_back(concat(nodes_.add(
                R"("name":")", bone.name, R"(","translation":)", triple(bone.rest.position),
                children.empty() ? "" : concat(R"(,"children":[)", join_text(children, ","), ']'))));
            inverse_binds.push_back(glm::translate(
                bone.parent < 0 ? Mat4{1} : inverse_binds[static_cast<std::size_t>(bone.parent)],
                -bone.rest.position));
            node_named_[bone.name] = static_cast<std::size_t>(index);
        }
        skins_.add(R"("joints":[)", join_text(joints, ","), R"(],"inverseBindMatrices":)",
                   add_accessor(inverse_binds, "MAT4"));
    }

    void add_clip(const Clip& clip) {
        Table samplers;
        Table channels;
        const auto add_keys = [&]<class T>(const Track& track, const std::vector<ClipKey<T>>& keys,
                                           std::string_view type, std::string_view path) {
            if (keys.empty()) {
                return;
            }
            const std::vector times{std::from_range, std::views::transform(keys, &ClipKey<T>::time)};
            const std::vector values{std::from_range, std::views::transform(keys, &ClipKey<T>::value)};
            const std::size_t input = add_accessor(
                times, "SCALAR", gltf_float, concat(R"(,"min":[0],"max":[)", number(times.back()), ']'));
            const std::size_t sampler =
                samplers.add(R"("input":)", input, R"(,"output":)", add_accessor(values, type));
            channels.add(R"("sampler":)", sampler, R"(,"target":{"node":)", node_named_.at(track.node),
                         R"(,"path":")", path, R"("})");
        };
        for (const Track& track : clip.tracks) {
            add_keys(track, track.positions, "VEC3", "translation");
            add_keys(track, track.rotations, "VEC4", "rotation");
        }
        animations_.add(R"("name":")", clip.name, '"', samplers.as_member("samplers"),
                        channels.as_member("channels"));
    }

    [[nodiscard]] std::string finish() {
        const bool is_skinned = !node_named_.empty();
        const std::size_t node = nodes_.add(R"("mesh":0)", is_skinned ? R"(,"name":"body","skin":0)" : "");
        std::string json = concat(
            R"({"asset":{"version":"2.0","generator":"Tenon"},"scene":0,"scenes":[{"nodes":[)",
            is_skinned ? "0," : "", node, R"(]}],"meshes":[{"name":"mesh")",
            primitives_.as_member("primitives"), "}]", nodes_.as_member("nodes"), skins_.as_member("skins"),
            animations_.as_member("animations"), materials_.as_member("materials"),
            textures_.as_member("textures"), images_.as_member("images"), accessors_.as_member("accessors"),
            views_.as_member("bufferViews"),
            glows_ ? R"(,"extensionsUsed":["KHR_materials_emissive_strength"])" : "",
            R"(,"buffers":[{"byteLength":)", buffer_.size(), "}]}");
        pad(json, ' ');
        const std::string chunks = concat(little_endian(json.size()), "JSON", json,
                                          little_endian(buffer_.size()), "BIN", '\0', buffer_);
        return concat("glTF", little_endian(2), little_endian(12 + chunks.size()), chunks);
    }

private:
    std::string emission_of(const Material& material) {
        const float strength = std::max({material.emissive.r, material.emissive.g, material.emissive.b});
        if (strength == 0) {
            return {};
        }
        glows_ = true;
        return concat(R"(,"emissiveFactor":)", triple(material.emissive / strength),
                      R"(,"extensions":{"KHR_materials_emissive_strength":{"emissiveStrength":)",
                      number(strength), "}}");
    }

    template <class T>
    std::size_t add_accessor(const std::vector<T>& items, std::string_view type, int component = gltf_float,
                             std::string_view more = {}) {
        return accessors_.add(R"("bufferView":)", add_view(bytes_of(items)), R"(,"componentType":)",
                              component, R"(,"type":")", type, R"(","count":)", items.size(), more);
    }

    std::string add_skin_weights(const std::vector<SkinWeights>& skin) {
        if (skin.empty()) {
            return {};
        }
        const std::vector joints{std::from_range, std::views::transform(skin, &SkinWeights::joints)};
        const std::vector weights{std::from_range, std::views::transform(skin, &SkinWeights::weights)};
        const std::size_t joint_accessor = add_accessor(joints, "VEC4", gltf_uint16);
        return concat(R"(,"JOINTS_0":)", joint_accessor, R"(,"WEIGHTS_0":)", add_accessor(weights, "VEC4"));
    }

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
        const std::size_t indices = add_accessor(mesh.indices, "SCALAR", gltf_uint32);
        return concat(R"("attributes":{"POSITION":)", position, R"(,"NORMAL":)", normal, R"(,"TEXCOORD_0":)",
                      uv, R"(,"COLOR_0":)", color, add_skin_weights(mesh.skin), R"(},"indices":)", indices);
    }

    std::string buffer_;
    Table views_;
    Table accessors_;
    Table images_;
    Table textures_;
    Table materials_;
    Table primitives_;
    Table nodes_;
    Table skins_;
    Table animations_;
    std::map<std::string, std::size_t> node_named_;
    bool glows_ = false;
};

}  // namespace

Result<std::string> encode_glb(const Model& model) {
    GlbWriter writer;
    for (const ModelPart& part : model.parts) {
        if (const Result<> added = writer.add(part); !added) {
            return std::unexpected{added.error()};
        }
    }
    if (!model.nodes.empty()) {
        writer.add_skeleton(model.nodes);
    }
    for (const Clip& clip : model.clips) {
        writer.add_clip(clip);
    }
    return writer.finish();
}

}  // namespace tenon::art
