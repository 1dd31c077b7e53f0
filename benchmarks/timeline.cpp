// The cost of the play history, of going back in it, and of saving a game.
#include "authoring/timeline/play_run.hpp"
#include "authoring/workspace.hpp"
#include "runtime/saves/saved_games.hpp"
#include "workloads.hpp"
#include "world/history/state_tracker.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/tenon.hpp>

#include <malloc.h>

namespace tenon::bench {
namespace {

struct Orbiter : ComponentPlugin {
    float speed = 1;
    float angle = 0;
    TENON_ATTRIBUTES(speed, angle)

    void on_update(float seconds) override {
        angle += speed * seconds;
        transform().set_position({std::cos(angle), speed, std::sin(angle)});
    }
};
TENON_COMPONENT(Orbiter, "Benchmark/Orbiter");

/// Times what keeping a frame adds: the scan, the checksum and the history. The baseline is the frame itself.
void history_frame(benchmark::State& state) {
    const Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Game game{registry(), assets, models, log};
    game.start();
    for (std::int64_t index = 0; index < state.range(0); ++index) {
        const Entity entity = game.world().create("Orbiter");
        entity.add<MeshRenderer>();
        entity.add<Orbiter>()->speed = static_cast<float>(index + 1);
    }
    StateTracker tracker{game.world(), true};
    PlayHistory history;
    Best product;
    Best frame;
    const auto keep = [&] {
        tracker.scan();
        benchmark::DoNotOptimize(tracker.checksum().bytes());
        history.add(game.frames_run(), game.world(), tracker);
    };
    keep();
    while (state.KeepRunning()) {
        frame.time([&] { game.step(); });
        product.time(keep);
    }
    require(std::ssize(history[history.size() - 1].changes.flips) == 2 * state.range(0),
            "every change is kept");
    report(state, product, frame);
}
BENCHMARK(history_frame)->Arg(1000)->Arg(10'000)->Iterations(300)->Unit(benchmark::kMillisecond);

/// Unlike the resident size, this also counts memory that earlier benchmarks have freed and this one reuses.
double allocated_mib() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1U << 20U);
}

/// Plays ten minutes of the platformer's first level in an editor session, running, jumping and shooting at
/// random. Then it scrubs through all of it, and resumes at five minutes.
void platformer_timeline(benchmark::State& state) {
    constexpr std::uint64_t frames = 36'000;
    const Folder folder;
    Log log;
    Workspace workspace{Project::find(folder.copy_platformer()).value(), log};
    workspace.code().wait_for_build();
    require(workspace.documents().open_scene(workspace.project().root() / "scenes/level_1.scene").has_value(),
            "the level opens");
    Timeline& timeline = workspace.timeline();
    while (state.KeepRunning()) {
        workspace.play_mode().step();
        const double before = allocated_mib();
        Random random{1};
        workspace.play_mode().play();
        for (std::uint64_t frame = 1; frame < frames; ++frame) {
            constexpr std::array controls{Key::w, Key::a, Key::s, Key::d, Key::space};
            InputState& input = workspace.world().input_state();
            if (random.chance(0.1F)) {
                input.set_key(controls.at(random() % controls.size()), random.chance(0.5F));
                input.set_mouse_button(MouseButton::left, random.chance(0.3F));
            }
            input.move_mouse({100, 100}, {random.range(-2.0F, 2.0F), 0});
            workspace.advance(Game::step_seconds);
        }
        require(timeline.run()->history().size() == frames + 1, "every frame is kept");
        state.counters["mib"] = allocated_mib() - before;

        // A drag across the whole timeline in 200 steps, of which the first also creates the view.
        double slowest = 0;
        for (std::uint64_t step = 200; step-- > 0;) {
            Best scrub;
            scrub.time([&] { timeline.show(step * frames / 200); });
            slowest = std::max(slowest, scrub.milliseconds());
        }
        state.counters["scrub_ms"] = slowest;

        timeline.show(frames / 2);
        const Vec3 shown = workspace.world().find("Hero").transform().position();
        Best resume;
        resume.time_on_the_clock([&] { timeline.resume_here(); });
        require(workspace.world().find("Hero").transform().position() == shown &&
                    !timeline.run()->divergence(),
                "the replay is exact");
        state.counters["resume_ms"] = resume.milliseconds();
    }
}
BENCHMARK(platformer_timeline)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Times the part of a save that holds up the game. The baseline is the whole save, until the file is
/// written.
void save_game(benchmark::State& state) {
    const Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Game game{registry(), assets, models, log, {.store_file = folder.path / "store.json"}};
    game.start();
    require(load_scene_file(game.world(), folder.write_flat_scene(state.range(0))).has_value(),
            "the scene loads");
    Best product;
    Best whole;
    while (state.KeepRunning()) {
        for (const Entity& entity : game.world().entities_with<Unit>()) {
            entity.transform().translate({1, 0, 0});
            ++entity.get<Unit>()->health;
        }
        whole.time_on_the_clock([&] {
            game.world().saves().save("slot");
            product.time_on_the_clock([&] { game.advance(Game::step_seconds); });
            game.step();
        });
    }
    require(std::filesystem::file_size(folder.path / "store.saves/slot.save") >
                    50 * static_cast<std::uintmax_t>(state.range(0)) &&
                log.errors() == 0,
            "every entity is saved");
    report(state, product, whole);
}
BENCHMARK(save_game)->Arg(10'000)->Arg(100'000)->Iterations(10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
