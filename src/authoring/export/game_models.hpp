// Writes models into an exported game in imported form, so that the game does not need Assimp, Draco or
// Blender.
#pragma once

#include "assets/asset_index.hpp"

namespace tenon {

/// Writes a model archive under the model's own file name, so that paths to the model stay valid.
[[nodiscard]] Result<> write_game_model(const std::filesystem::path& model, const AssetIndex& index,
                                        const std::filesystem::path& target);

}  // namespace tenon
