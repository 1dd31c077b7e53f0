// What a frame cost, in words, for the overlays of the editor and the player.
#pragma once

#include "render/renderer.hpp"
#include "runtime/game.hpp"

namespace tenon {

struct StatisticsLine {
    std::string name;
    std::string figure;
};

[[nodiscard]] std::vector<StatisticsLine> statistics_lines(const FrameTimes& times,
                                                           const DrawStatistics& drawn);

}  // namespace tenon
