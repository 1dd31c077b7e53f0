// The slots that a line, a rectangle or a fill covers.
#pragma once

#include <tenon/level_tools/tile_map.hpp>

#include <expected>

namespace tenon::level_tools {

/// One gesture changes at most this many tiles.
inline constexpr std::size_t most_tiles_at_once = 20'000;

/// The error is a message for the user.
using TilePattern = std::expected<std::vector<TilePlace>, std::string>;

/// Each cell shares a side with the one before, so that a corridor can be walked. A line of walls runs along
/// X or along Z.
[[nodiscard]] TilePattern line_of_tiles(const TilePlace& from, const TilePlace& to);

/// Walls make the outline of the rectangle, facing in. Corners make its four corners.
[[nodiscard]] TilePattern rectangle_of_tiles(const TilePlace& from, const TilePlace& to);

/// Floors and objects fill the connected cells that have the same floor as `start`, up to the walls. Walls go
/// around all the connected floor, and corners to where that outline turns.
[[nodiscard]] TilePattern fill_of_tiles(const TileMap& map, const TilePlace& start);

}  // namespace tenon::level_tools
