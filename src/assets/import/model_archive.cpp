#include "assets/import/model_archive.hpp"

#include "base/id.hpp"
#include "base/version.hpp"

#include <tenon/text.hpp>

#include <meshoptimizer.h>

#include <cstring>

namespace tenon {
namespace {

constexpr std::string_view archive_magic = "TENON MODEL\n";

/// Increase this after any change to a reader's output, or to the members_of() lists below.
constexpr int archive_version = 5;

// A struct without a members_of() overload is stored as raw bytes, so it must have no padding.
// clang-format off
auto members_of(ModelArchive& it) { return std::tie(it.sources, it.model, it.errors); }
auto members_of(ModelSources& it) { return std::tie(it.file, it.relocations, it.stamps, it.outside); }
auto members_of(Diagnostic& it) { return std::tie(it.message, it.file, it.line); }
auto members_of(ModelNode& it) { return std::tie(it.name, it.parent, it.rest, it.avoids_shear); }
auto members_of(ImportedMesh& it) { return std::tie(it.mesh, it.has_normals); }
auto members_of(Mesh& it) { return std::tie(it.vertices, it.indices, it.skin, it.morph_targets, it.levels_of_detail); }
auto members_of(LevelOfDetail& it) { return std::tie(it.indices, it.error); }
auto members_of(MorphTarget& it) { return std::tie(it.name, it.deltas); }
auto members_of(ImportedMaterial& it) { return std::tie(it.material, it.uses, it.is_specular, it.specular_glossiness); }
auto members_of(TextureMap& it) { return std::tie(it.sampling, it.transform, it.second_uv); }
auto members_of(TextureUse& it) { return std::tie(it.slot, it.texture); }
auto members_of(TextureSource& it) { return std::tie(it.file, it.bytes); }
auto members_of(ImportedPart& it) { return std::tie(it.node, it.mesh, it.material, it.joints, it.weights); }
auto members_of(ImportedClip& it) { return std::tie(it.name, it.duration, it.tracks); }
auto members_of(ImportedTrack& it) { return std::tie(it.node, it.track); }
auto members_of(Track& it) { return std::tie(it.positions, it.rotations, it.scales, it.morphs); }
auto members_of(MorphTrack& it) { return std::tie(it.target, it.weights); }
auto members_of(ModelLight& it) {
    return std::tie(it.node, it.turn, it.type, it.color, it.intensity, it.range, it.cone_angle, it.cone_softness);
}
auto members_of(ImportedModel& it) {
    return std::tie(it.nodes, it.meshes, it.materials, it.textures, it.parts, it.clips, it.lights, it.cameras,
                    it.metres_per_unit, it.axes, it.warnings, it.light_warnings);
}
auto members_of(Material& it) {
    return std::tie(it.name, it.base_color, it.metallic, it.roughness, it.normal_scale, it.occlusion_strength,
                    it.emissive, it.alpha_mode, it.alpha_cutoff, it.double_sided, it.unlit, it.base_color_map,
                    it.metallic_roughness_map, it.normal_map, it.occlusion_map, it.emissive_map);
}
// clang-format on

template <class T>
concept Listed = requires(T& object) { members_of(object); };

/// Serializes in both directions with the same code. The input has passed a checksum, so reading does not
/// validate it.
template <bool Reads>
class ArchiveWalk {
public:
    std::string written;
    std::string_view unread;

    template <class T>
    void visit(T& object) {
        if constexpr (Listed<T>) {
            std::apply([this](auto&... members) { (visit(members), ...); }, members_of(object));
        } else {
            static_assert(std::is_trivially_copyable_v<T>);
            copy(&object, sizeof object);
        }
    }

    void visit(std::string& text) {
        text.resize(count(text.size()));
        copy(text.data(), text.size());
    }

    void visit(std::filesystem::path& path) {
        std::string text = path;
        visit(text);
        path = text;
    }

    template <class T>
    void visit(std::optional<T>& value) {
        if (count(value ? 1 : 0) > 0) {
            visit(value ? *value : value.emplace());
        }
    }

    template <class Key, class T>
    void visit(std::map<Key, T>& map) {
        std::vector<std::pair<Key, T>> entries{std::from_range, map};
        entries.resize(count(entries.size()));
        for (auto& [key, value] : entries) {
            visit(key);
            visit(value);
        }
        map = {std::from_range, entries};
    }

    template <class T>
    void visit(std::vector<T>& items) {
        items.resize(count(items.size()));
        if constexpr (!Listed<T> && std::is_trivially_copyable_v<T>) {
            static_assert(sizeof(T) % 4 == 0 && sizeof(T) <= 256, "meshoptimizer needs that.");
            constexpr std::size_t worth_compressing = 16;
            items.size() < worth_compressing ? copy(items.data(), items.size() * sizeof(T))
                                             : compress(items.data(), items.size(), sizeof(T));
        } else {
            std::ranges::for_each(items, [this](T& item) { visit(item); });
        }
    }

private:
    std::size_t count(std::size_t size) {
        auto stored = static_cast<std::uint32_t>(size);
        visit(stored);
        return stored;
    }

    void copy(void* object, std::size_t size) {
        if (Reads) {
            unread.remove_prefix(unread.copy(static_cast<char*>(object), size));
        } else {
            written.append(static_cast<const char*>(object), size);
        }
    }

    /// The compression is lossless. It shrinks vertices to about a third, and decodes at gigabytes per
    /// second.
    void compress(void* items, std::size_t length, std::size_t size) {
        std::string packed(Reads ? 0 : meshopt_encodeVertexBufferBound(length, size), '\0');
        const auto data = [&] { return reinterpret_cast<unsigned char*>(packed.data()); };
        if (!Reads) {
            packed.resize(meshopt_encodeVertexBuffer(data(), packed.size(), items, length, size));
        }
        visit(packed);
        if (Reads) {
            meshopt_decodeVertexBuffer(items, length, size, data(), packed.size());
        }
    }
};

/// The checksum is stored at the end of the file. It also detects an archive from another version.
std::string checksum_of(std::string_view bytes) {
    return concat(to_string(Id{std::hash<std::string_view>{}(bytes)}), ' ', engine_version(), ' ',
                  archive_version);
}

}  // namespace

std::string encode_model_archive(ModelArchive archive) {
    ArchiveWalk<false> walk{.written = std::string{archive_magic}};
    walk.visit(archive);
    walk.written += checksum_of(walk.written);
    return std::move(walk.written);
}

bool is_model_archive(std::string_view head) {
    return head.starts_with(archive_magic);
}

std::optional<ModelArchive> decode_model_archive(std::string_view bytes) {
    const std::string_view content = bytes.substr(0, bytes.size() - checksum_of({}).size());
    if (!is_model_archive(content) || bytes.substr(content.size()) != checksum_of(content)) {
        return std::nullopt;
    }
    ModelArchive archive;
    ArchiveWalk<true>{.unread = content.substr(archive_magic.size())}.visit(archive);
    return archive;
}

}  // namespace tenon
