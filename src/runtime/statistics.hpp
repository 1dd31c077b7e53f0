// Formats frame statistics as text, for the overlays of the editor and the player.
#pragma once

#include "render/renderer.hpp"
#include "runtime/game.hpp"

namespace tenon {

/// Returns the statistics of the latest frame and its rendering. The first call starts the game's profiler.
[[nodiscard]] std::vector<StatisticsLine> statistics_lines(Game& game, const DrawStatistics& drawn);

}  // namespace tenon
