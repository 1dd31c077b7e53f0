// The statistics that a key shows over the game.
#pragma once

#include <tenon/overlay.hpp>
#include <tenon/system.hpp>

namespace tenon {

/// Names on the left and figures on the right, in a card at the top right.
void draw_statistics(OverlayCanvas& canvas, std::span<const StatisticsLine> lines);

}  // namespace tenon
