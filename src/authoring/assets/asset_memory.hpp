// How much memory each loaded asset takes, for the Profiler panel.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace tenon {

class ModelCache;
class Renderer;
class World;

struct AssetMemory {
    std::filesystem::path file;
    std::uint64_t main_bytes = 0;
    std::uint64_t gpu_bytes = 0;
    bool is_file_size = false;  ///< If set, `main_bytes` is only the size of the file.
};

/// Returns the largest first. A model includes its embedded textures. A sound counts once `world` has played
/// it.
[[nodiscard]] std::vector<AssetMemory> asset_memory(const ModelCache& models, const Renderer& renderer,
                                                    const World& world);

}  // namespace tenon
