#include "runtime/statistics.hpp"

#include "base/profiling/profile_totals.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

std::string in_milliseconds(double seconds) {
    const long hundredths = std::lround(std::max(seconds, 0.0) * 1e5);
    return concat(hundredths / 100, hundredths % 100 < 10 ? ".0" : ".", hundredths % 100, " ms");
}

}  // namespace

std::vector<StatisticsLine> statistics_lines(Game& game, const DrawStatistics& drawn) {
    game.start_profiling();
    const std::vector<ProfileRow> zones = zone_tree(*game.profiler(), game.profiler()->frames().back());
    const auto of_game =
        std::ranges::find(zones, top_zone::game, [](const ProfileRow& row) { return row.node->name; });
    const ProfileRow frame = of_game != zones.end() ? *of_game : ProfileRow{};
    std::map<std::string, double> system_seconds;
    double in_components = frame.total / 1000;
    for (const ProfileRow& phase : frame.children) {
        for (const ProfileRow& each : phase.children) {
            if (each.node->kind == ZoneKind::system) {
                system_seconds[each.node->name] += each.total / 1000;
                in_components -= each.total / 1000;
            }
        }
    }
    const Systems& systems = game.world().systems();
    std::vector<StatisticsLine> of_systems;
    for (const SystemInstance& system : systems.instances()) {
        if (const std::string& name = system.type->type.schema->display_name;
            std::ranges::contains(system.type->phases, true)) {
            of_systems.emplace_back(name, in_milliseconds(system_seconds[name]));
        }
        of_systems.append_range(systems.statistics_of(system));
    }
    std::vector<StatisticsLine> lines{
        {"Frame", in_milliseconds((frame.total / 1000) + drawn.preparing + drawn.drawing)},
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
