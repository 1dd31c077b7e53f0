#include "authoring/assets/asset_memory.hpp"

#include "assets/models/file_loads.hpp"
#include "assets/models/model_cache.hpp"
#include "audio/service.hpp"
#include "render/renderer.hpp"

#include <ranges>

namespace tenon {
namespace {

template <class T>
std::uint64_t bytes_in(const std::vector<T>& items) {
    return items.size() * sizeof(T);
}

std::uint64_t bytes_in(const Mesh& mesh) {
    std::uint64_t bytes = bytes_in(mesh.vertices) + bytes_in(mesh.indices) + bytes_in(mesh.skin);
    for (const MorphTarget& target : mesh.morph_targets) {
        bytes += bytes_in(target.deltas);
    }
    for (const LevelOfDetail& level : mesh.levels_of_detail) {
        bytes += bytes_in(level.indices);
    }
    return bytes;
}

std::uint64_t bytes_in(const Clip& clip) {
    std::uint64_t bytes = bytes_in(clip.tracks);
    for (const Track& track : clip.tracks) {
        bytes += bytes_in(track.positions) + bytes_in(track.rotations) + bytes_in(track.scales);
        for (const MorphTrack& morph : track.morphs) {
            bytes += bytes_in(morph.weights);
        }
    }
    return bytes;
}

/// Counts each mesh and image once, for the first asset that has it.
class MemoryCounter {
public:
    explicit MemoryCounter(const Renderer& renderer) : renderer_(&renderer) {}

    void add(AssetMemory& memory, const std::shared_ptr<const Image>& image) {
        if (image && counted_.insert(image.get()).second) {
            memory.main_bytes += bytes_in(image->pixels);
            memory.gpu_bytes += renderer_->gpu_bytes_of(image);
        }
    }

    void add(AssetMemory& memory, const Model& model) {
        for (const ModelPart& part : model.parts) {
            if (counted_.insert(part.mesh.get()).second) {
                memory.main_bytes += bytes_in(*part.mesh);
                memory.gpu_bytes += renderer_->gpu_bytes_of(part.mesh);
            }
            for (const auto map : material_maps) {
                add(memory, (part.material.*map).image);
            }
        }
        for (const Clip& clip : model.clips) {
            memory.main_bytes += bytes_in(clip);
        }
    }

    void add(AssetMemory& memory, const HdrImage& panorama) const {
        memory.main_bytes += bytes_in(panorama.pixels) + bytes_in(panorama.alpha);
        memory.gpu_bytes += renderer_->gpu_bytes_of(panorama);
    }

private:
    const Renderer* renderer_;
    std::set<const void*> counted_;
};

}  // namespace

std::vector<AssetMemory> asset_memory(const ModelCache& models, const Renderer& renderer,
                                      const World& world) {
    std::vector<std::shared_ptr<const FileLoad>> loads = models.loaded();

    // Textures come first, so that a model is not charged for one that has a file of its own.
    std::ranges::stable_partition(loads, [](const auto& load) { return load->kind == LoadAs::texture; });
    MemoryCounter counter{renderer};
    const Mixer* mixer = required_service<AudioService>(world).mixer();
    std::map<std::filesystem::path, AssetMemory> by_file;
    for (const std::shared_ptr<const FileLoad>& load : loads) {
        AssetMemory& memory = by_file[load->job.file];
        memory.file = load->job.file;
        if (load->kind == LoadAs::texture) {
            counter.add(memory, std::static_pointer_cast<const Image>(load->asset));
        } else if (load->kind == LoadAs::model) {
            counter.add(memory, *static_cast<const Model*>(load->asset.get()));
        } else if (load->kind == LoadAs::panorama) {
            counter.add(memory, *static_cast<const HdrImage*>(load->asset.get()));
        } else if (category_of(memory.file) == AssetCategory::sound) {
            memory.main_bytes = mixer != nullptr ? mixer->decoded_bytes(memory.file) : 0;
        } else {
            memory.main_bytes = stamp_of(memory.file).value_or(FileStamp{}).size;
            memory.is_file_size = true;
        }
    }
    std::vector<AssetMemory> assets{std::from_range, std::views::values(by_file)};
    std::ranges::stable_sort(assets, std::greater{},
                             [](const AssetMemory& each) { return each.main_bytes + each.gpu_bytes; });
    return assets;
}

}  // namespace tenon
