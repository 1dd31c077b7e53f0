// The statistics overlay, which a key toggles while the game runs.
#pragma once

#include <tenon/overlay.hpp>
#include <tenon/system.hpp>

namespace tenon {

/// Draws a card in the top right corner, with names on the left and numbers on the right.
void draw_statistics(OverlayCanvas& canvas, std::span<const StatisticsLine> lines);

}  // namespace tenon
