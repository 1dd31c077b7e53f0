#include "assets/import/import_cache.hpp"

#include "base/id.hpp"
#include "base/text.hpp"

#include <assimp/version.h>

#include <cstring>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Raise it with any change to what an import gives, or to the listings below.
constexpr int cache_version = 2;

struct CachedSource {
    std::string file;
    bool exists = false;
    FileStamp stamp;
};

struct CacheEntry {
    std::string job;
    std::vector<CachedSource> sources;
    ImportedModel imported;
};

// clang-format off
auto members_of(CachedSource& it) { return std::tie(it.file, it.exists, it.stamp); }
auto members_of(CacheEntry& it) { return std::tie(it.job, it.sources, it.imported); }
auto members_of(ImportedModel& it) { return std::tie(it.model, it.textures, it.uses); }
auto members_of(TextureSource& it) { return std::tie(it.file, it.bytes); }
auto members_of(Model& it) { return std::tie(it.parts, it.bounds, it.nodes, it.clips, it.rest); }
auto members_of(ModelPose& it) { return std::tie(it.nodes, it.bounds); }
auto members_of(ModelNode& it) { return std::tie(it.name, it.parent, it.rest); }
auto members_of(Clip& it) { return std::tie(it.name, it.duration, it.tracks); }
auto members_of(Track& it) { return std::tie(it.node, it.positions, it.rotations, it.scales); }
auto members_of(ModelPart& it) { return std::tie(it.mesh, it.material, it.transform, it.node, it.joints, it.mesh_bounds); }
auto members_of(Mesh& it) { return std::tie(it.vertices, it.indices, it.skin); }
auto members_of(TextureMap& it) { return std::tie(it.sampling, it.transform, it.second_uv); }
auto members_of(Material& it) {
    return std::tie(it.name, it.base_color, it.metallic, it.roughness, it.normal_scale, it.occlusion_strength,
                    it.emissive, it.alpha_mode, it.alpha_cutoff, it.double_sided, it.unlit, it.base_color_map,
                    it.metallic_roughness_map, it.normal_map, it.occlusion_map, it.emissive_map);
}
// clang-format on

/// One walk serves both ways. What it reads has passed a checksum, so it is what was written.
template <bool Reads>
class CacheWalk {
public:
    explicit CacheWalk(std::string& bytes) : bytes_(&bytes) {}

    template <class T>
    void visit(T& object) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            copy(&object, sizeof object);
        } else if constexpr (std::ranges::range<T>) {
            std::size_t size = object.size();
            visit(size);
            object.resize(size);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                copy(object.data(), size * sizeof(typename T::value_type));
            } else {
                std::ranges::for_each(object, [this](auto& item) { visit(item); });
            }
        } else {
            std::apply([this](auto&... members) { (visit(members), ...); }, members_of(object));
        }
    }

    /// Parts share their meshes.
    void visit(std::shared_ptr<const Mesh>& mesh) {
        auto index = static_cast<std::size_t>(std::ranges::find(meshes_, mesh) - meshes_.begin());
        visit(index);
        if (index == meshes_.size()) {
            const std::shared_ptr<Mesh> own =
                Reads ? std::make_shared<Mesh>() : std::const_pointer_cast<Mesh>(mesh);
            visit(*own);
            meshes_.push_back(own);
        }
        mesh = meshes_[index];
    }

private:
    void copy(void* object, std::size_t size) {
        if (Reads && size > 0) {
            std::memcpy(object, bytes_->data() + std::exchange(read_, read_ + size), size);
        } else if (size > 0) {
            bytes_->append(static_cast<const char*>(object), size);
        }
    }

    std::string* bytes_;
    std::size_t read_ = 0;
    std::vector<std::shared_ptr<const Mesh>> meshes_;
};

fs::path entry_file(const ImportJob& job) {
    return job.cache_folder / to_string(id_from_text(job.file.native()));
}

std::string description_of(const ImportJob& job) {
    const auto& [scale, up_axis, turn_around, smoothing_angle] = job.settings;
    std::string text =
        concat(job.file.native(), ' ', std::bit_cast<std::uint32_t>(scale), ' ', static_cast<int>(up_axis),
               turn_around ? " turned " : " ", std::bit_cast<std::uint32_t>(smoothing_angle));
    for (const auto& [name, file] : job.relocations) {
        text += concat('\n', name, '\n', file.native());
    }
    return text;
}

/// It ends the file, and also tells an entry from another version of the code.
std::string checksum_of(std::string_view bytes) {
    return concat(to_string(Id{std::hash<std::string_view>{}(bytes)}), cache_version, '.',
                  aiGetVersionMajor(), '.', aiGetVersionMinor(), '.', aiGetVersionPatch(), '.',
                  sizeof(Vertex), '.', sizeof(Material));
}

}  // namespace

std::optional<ImportedModel> read_cached_import(const ImportJob& job, SourceStamps& sources) {
    std::string bytes = job.cache_folder.empty() ? "" : read_file(entry_file(job)).value_or("");
    const std::size_t tail = checksum_of({}).size();
    if (bytes.size() <= tail || !bytes.ends_with(checksum_of({bytes.data(), bytes.size() - tail}))) {
        return std::nullopt;
    }
    CacheEntry entry;
    CacheWalk<true>{bytes}.visit(entry);
    SourceStamps stamps;
    for (const auto& [file, exists, stamp] : entry.sources) {
        stamps.emplace(file, exists ? std::optional{stamp} : std::nullopt);
    }
    if (entry.job != description_of(job) || !are_current(stamps)) {
        return std::nullopt;
    }
    sources.merge(stamps);
    return std::move(entry.imported);
}

void cache_import(const ImportJob& job, const SourceStamps& sources, const ImportedModel& imported) {
    if (job.cache_folder.empty()) {
        return;
    }
    CacheEntry entry{.job = description_of(job), .imported = imported};
    for (const auto& [file, stamp] : sources) {
        entry.sources.push_back(
            {.file = file, .exists = stamp.has_value(), .stamp = stamp.value_or(FileStamp{})});
    }
    std::string bytes;
    CacheWalk<false>{bytes}.visit(entry);
    bytes += checksum_of(bytes);
    std::error_code ignored;
    fs::create_directories(job.cache_folder, ignored);
    std::ignore = write_scratch_file(entry_file(job), bytes);
}

}  // namespace tenon
