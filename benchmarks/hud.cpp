// A screen of widgets that is laid out and batched.
#include "started_game.hpp"
#include "workloads.hpp"

#include <tenon/hud_screen.hpp>
#include <tenon/text.hpp>
#include <tenon/ui/containers.hpp>
#include <tenon/ui/controls.hpp>
#include <tenon/ui/labels.hpp>

namespace tenon::bench {
namespace {

/// The figure is a frame in which the whole screen moves, and the baseline is one in which nothing changes.
void hud_elements(benchmark::State& state) {
    PackageGame running{"ui"};
    Game& game = running.game;
    World& world = game.world();
    ui::HudLayout& grid = *world.create("Grid").add<ui::HudLayout>();
    grid.direction = ui::HudLayout::Direction::grid;
    grid.columns = 20;
    for (std::int64_t index = 0; index < state.range(0) / 5; ++index) {
        const Entity row = world.create("Row", grid.entity());
        row.add<ui::HudLayout>()->direction = ui::HudLayout::Direction::row;
        world.create("Icon", row).add<HudImage>();
        world.create("Name", row).add<ui::HudLabel>()->text = concat("Item ", index % 400);
        world.create("Amount", row).add<ui::HudSlider>();
        world.create("Use", row).add<ui::HudPushButton>();
    }
    const View view = game_view(world);
    const HudScreen& screen = *world.service<HudScreen>();
    std::size_t quads = game.draw_overlay(view).quads().size();
    Best changed;
    Best unchanged;
    while (state.KeepRunning()) {
        const int layouts = screen.layouts();
        grid.gap = grid.gap == 12 ? 13 : 12;
        changed.time([&] { quads = game.draw_overlay(view).quads().size(); });
        unchanged.time([&] { quads = game.draw_overlay(view).quads().size(); });
        require(screen.layouts() == layouts + 1, "only the change is laid out");
        require(std::cmp_greater(quads, state.range(0)) && running.log.errors() == 0,
                "all elements are painted");
    }
    report(state, changed, unchanged);
}
BENCHMARK(hud_elements)->Arg(2000)->Arg(20'000)->Iterations(200)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
