// The tile that is being painted, and what painting it does to a map.
#pragma once

#include <tenon/editor_tool.hpp>
#include <tenon/level_tools/tile_map.hpp>

namespace tenon::level_tools {

struct TileBrush {
    const TilePalette* palette = nullptr;
    std::string name;
    TileType type;
    int turns = 0;  ///< Quarter turns within its slot. A wall is flipped by each.

    [[nodiscard]] Pose pose_at(const TilePlace& place) const {
        return palette->pose_of(type, place, type.slot == TileSlot::wall ? 2 * turns : turns);
    }

    /// A slot that already has this tile in this pose is left alone. So is any full slot, if `keeps_others`.
    void paint(SceneEditor& editor, Entity map, std::span<const TilePlace> places, bool keeps_others) const;

    /// Returns the turns with which it would paint a tile as it stands in that slot.
    [[nodiscard]] int turns_of(Entity tile, const TilePlace& place) const;
};

/// Draws the outlines of slots. `to_world` is the map's matrix.
void outline_slots(ToolOverlay& overlay, const TilePalette& palette, const Mat4& to_world,
                   std::span<const TilePlace> places, Color color);

/// Draws the grid around a cell.
void draw_tile_grid(ToolOverlay& overlay, const TilePalette& palette, const Mat4& to_world,
                    const glm::ivec3& cell);

}  // namespace tenon::level_tools
