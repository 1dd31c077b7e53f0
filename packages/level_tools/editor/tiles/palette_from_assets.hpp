// Makes a first tile palette for a kit of models or prefabs.
#pragma once

#include <tenon/level_tools/tile_palette.hpp>
#include <tenon/scene_editor.hpp>

namespace tenon::level_tools {

/// Guesses each asset's slot from its name and its proportions, and the cell size from the walls and floors.
/// Assets with no mesh are left out.
[[nodiscard]] TilePalette palette_from_assets(const SceneEditor& editor, std::span<const AssetRef> assets);

}  // namespace tenon::level_tools
