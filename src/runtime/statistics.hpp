// What a frame cost, in words, for the overlays of the editor and the player.
#pragma once

#include "render/renderer.hpp"
#include "runtime/game.hpp"

namespace tenon {

/// Of the game's latest frame and picture. The first call starts the timing of its systems.
[[nodiscard]] std::vector<StatisticsLine> statistics_lines(Game& game, const DrawStatistics& drawn);

}  // namespace tenon
