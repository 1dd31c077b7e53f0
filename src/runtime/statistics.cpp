#include "runtime/statistics.hpp"

#include "base/text.hpp"

namespace tenon {

std::vector<StatisticsLine> statistics_lines(const FrameTimes& times, const DrawStatistics& drawn) {
    const auto in_ms = [](double seconds) {
        const long hundredths = std::lround(seconds * 1e5);
        return concat(hundredths / 100, hundredths % 100 < 10 ? ".0" : ".", hundredths % 100, " ms");
    };
    return {
        {"Frame", in_ms(times.scripts + times.physics + times.animation + drawn.preparing + drawn.drawing)},
        {"Scripts", in_ms(times.scripts)},
        {"Physics", in_ms(times.physics)},
        {"Animation", in_ms(times.animation)},
        {"Culling, batching", in_ms(drawn.preparing)},
        {"Drawing", in_ms(drawn.drawing)},
        {"Draw calls", concat(drawn.draw_calls)},
        {"For shadows", concat(drawn.shadow_draw_calls)},
        {"Meshes", concat(drawn.instances)},
        {"Triangles", concat(drawn.triangles)}};
}

}  // namespace tenon
