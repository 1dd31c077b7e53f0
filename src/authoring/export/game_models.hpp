// Puts models into an exported game already imported, so that the game needs neither Assimp, Draco nor
// Blender.
#pragma once

#include "assets/asset_index.hpp"

namespace tenon {

/// Writes a model archive under the model's own name, so that every path to it stays the same.
[[nodiscard]] Result<> write_game_model(const std::filesystem::path& model, const AssetIndex& index,
                                        const std::filesystem::path& target);

}  // namespace tenon
