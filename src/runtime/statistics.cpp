#include "runtime/statistics.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

std::string in_milliseconds(double seconds) {
    const long hundredths = std::lround(std::max(seconds, 0.0) * 1e5);
    return concat(hundredths / 100, hundredths % 100 < 10 ? ".0" : ".", hundredths % 100, " ms");
}

}  // namespace

std::vector<StatisticsLine> statistics_lines(Game& game, const DrawStatistics& drawn) {
    Systems& systems = game.world().systems();
    systems.start_timing();
    double in_components = game.frame_seconds();
    std::vector<StatisticsLine> of_systems;
    for (const SystemInstance& system : systems.instances()) {
        in_components -= system.seconds;
        if (std::ranges::contains(system.type->phases, true)) {
            of_systems.emplace_back(system.type->type.schema->display_name, in_milliseconds(system.seconds));
        }
        of_systems.append_range(systems.statistics_of(system));
    }
    std::vector<StatisticsLine> lines{
        {"Frame", in_milliseconds(game.frame_seconds() + drawn.preparing + drawn.drawing)},
        {"Scripts", in_milliseconds(in_components)}};
    lines.append_range(of_systems);
    lines.insert(lines.end(), {{"Culling, batching", in_milliseconds(drawn.preparing)},
                               {"Drawing", in_milliseconds(drawn.drawing)},
                               {"Draw calls", concat(drawn.draw_calls)},
                               {"For shadows", concat(drawn.shadow_draw_calls)},
                               {"Lights", concat(drawn.lights)},
                               {"Meshes", concat(drawn.instances)},
                               {"Triangles", concat(drawn.triangles)}});
    return lines;
}

}  // namespace tenon
