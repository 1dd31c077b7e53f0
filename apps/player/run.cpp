#include "player/run.hpp"

#include "audio/service.hpp"
#include "base/os/interrupts.hpp"
#include "base/profiling/profile_totals.hpp"
#include "document/json/json.hpp"
#include "gamepads/gamepads.hpp"
#include "player/run_recording.hpp"
#include "player/statistics_card.hpp"
#include "player/watch.hpp"
#include "player/window.hpp"
#include "render/headless.hpp"
#include "render/view/cameras.hpp"
#include "runtime/profile_trace.hpp"
#include "runtime/saves/saved_games.hpp"
#include "runtime/statistics.hpp"
#include "runtime/test_host.hpp"
#include "runtime/testing/test_cases.hpp"
#include "world/dump.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <iostream>
#include <thread>

namespace tenon {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

Result<> write_dump(LiveWorld& world, const std::string& destination) {
    const std::string text = to_json(dump_world(world));
    if (destination != "-") {
        return write_file(destination, text);
    }
    if (!(std::cout << text << std::flush)) {
        return fail("cannot write the dump to standard output");
    }
    return {};
}

/// Copies the display settings that the game has changed to `shown`. So a command-line flag stays in effect
/// until the game changes that same setting.
void apply_display_changes(Display& shown, const Display& before, const Display& now) {
    shown.fullscreen = now.fullscreen != before.fullscreen ? now.fullscreen : shown.fullscreen;
    shown.vsync = now.vsync != before.vsync ? now.vsync : shown.vsync;
    if (now.width != before.width || now.height != before.height) {
        shown.width = now.width;
        shown.height = now.height;
    }
}

}  // namespace

bool Run::should_continue() const {
    const std::uint64_t played = game.frames_run();
    return !os::interrupted() && !game.world().clock().has_quit &&
           played < options.frames.value_or(UINT64_MAX) &&
           (replay == nullptr || played < replay->frames.size() ||
            (test != nullptr && replay->frames.empty()));
}

void Run::play_test() {
    LiveWorld& world = game.world();
    bool was_stopped = false;
    Clock::time_point last = Clock::now();
    const auto show_frame = [&] {
        InputState ignored_input;
        std::this_thread::sleep_until(last + Seconds{world.fixed_step_seconds()});
        last = Clock::now();
        return !window->poll(ignored_input).close &&
               world.log().succeeded(
                   window->draw(world, models, {.quality = quality(), .overlay = overlay(window->size())}));
    };
    if (window != nullptr) {
        const PixelSize size = options.size.value_or(screen_of(world));
        window->apply({.width = size.width, .height = size.height});
    }
    GameTest helpers{TestHost{.game = &game, .screenshots = ScreenshotMode::skip, .may_continue = [&] {
                                  was_stopped = !should_continue() || (window != nullptr && !show_frame());
                                  return was_stopped ? fail("the replay has ended") : Result<>{};
                              }}};
    try {
        test->run(helpers);
    } catch (const std::exception& failure) {
        if (!was_stopped) {
            world.log().info(concat("the test failed here: ", failure.what()));
        }
    }
}

void Run::play_headless() {
    if (!options.frames && replay == nullptr) {
        game.world().log().info("playing until Ctrl+C; give --frames N to stop sooner");
    }
    while (should_continue()) {
        const Clock::time_point start = Clock::now();
        replay != nullptr ? game.replay(replay->frames[game.frames_run()]) : game.step();
        if (watch != nullptr) {  // A user is editing, so run in real time, as in a window.
            watch->poll(game, models);
            std::this_thread::sleep_until(start + Seconds{Game::step_seconds});
        }
    }
}

std::span<const OverlayQuad> Run::overlay(PixelSize size) {
    OverlayPainter& painter = game.draw_overlay(game_view(game.world(), models, size));
    if (shows_statistics) {
        draw_statistics(painter,
                        statistics_lines(game, window != nullptr ? window->statistics() : DrawStatistics{}));
    }
    return painter.quads();
}

Result<> Run::run_frame_in_window(Gamepads* gamepads, Clock::time_point& last) {
    LiveWorld& world = game.world();
    if (watch != nullptr) {
        watch->poll(game, models);
    }
    if (replay != nullptr) {
        const RecordedFrame& frame = replay->frames[game.frames_run()];
        std::this_thread::sleep_until(last +
                                      Seconds{std::min(frame.seconds.value_or(Game::step_seconds), 1.0)});
        last = Clock::now();
        game.replay(frame);
    } else {
        if (gamepads != nullptr) {
            gamepads->poll(world.input_state());
        }
        world.input_state().set_screen_size(Vec2(window->size().width, window->size().height));
        const Clock::time_point now = Clock::now();
        game.advance(Seconds{now - std::exchange(last, now)}.count());
        window->follow(world.input_state());
    }
    return window->draw(world, models, {.quality = quality(), .overlay = overlay(window->size())});
}

Result<> Run::play_in_window() {
    const Result<std::unique_ptr<Gamepads>> gamepads = Gamepads::open();
    game.world().log().succeeded(gamepads);
    Display& display = game.world().display();
    Display shown = display;
    shown.fullscreen = options.fullscreen.value_or(shown.fullscreen);
    shown.vsync = options.vsync.value_or(shown.vsync);
    if (options.size) {
        shown.width = options.size->width;
        shown.height = options.size->height;
    }
    window->apply(shown);

    InputState ignored_input;
    Display followed = display;
    for (Clock::time_point last = Clock::now(); should_continue();) {
        const Window::Requests requests =
            window->poll(replay != nullptr ? ignored_input : game.world().input_state());
        if (requests.close) {
            break;
        }
        shows_statistics = shows_statistics != requests.toggle_statistics;
        if (requests.toggle_fullscreen) {
            shown.fullscreen = !shown.fullscreen;
            followed.fullscreen = display.fullscreen =
                replay == nullptr ? shown.fullscreen : display.fullscreen;
        }
        apply_display_changes(shown, std::exchange(followed, display), display);
        window->apply(shown);
        if (Result<> drawn = run_frame_in_window(gamepads ? gamepads->get() : nullptr, last); !drawn) {
            return drawn;
        }
    }
    return {};
}

Result<> Run::take_screenshot() {
    const glm::ivec2 played = glm::clamp(game.world().input().screen_size(), 1.0F, float{max_picture_side});
    const PixelSize size = options.size.value_or(PixelSize{.width = played.x, .height = played.y});
    const DrawOptions drawing{.quality = quality() == Quality::automatic ? Quality::high : quality(),
                              .overlay = overlay(size)};
    return (window != nullptr ? window->capture(game.world(), models, size, drawing)
                              : capture_headless(game.world(), models, size, drawing))
        .and_then([this](const Image& image) { return write_png(image, options.screenshot); });
}

Result<> Run::load_start(std::span<const fs::path> scenes) {
    const TimedZone zone{top_zone::loading};
    const Value& saved_game = game.recording().saves.start;
    if (!saved_game) {
        return load_scene_files(game.world(), scenes);
    }
    return game.saves().restore(saved_game).transform_error([this](const Diagnostic& error) {
        return Diagnostic{.message = "cannot load the saved game: " + error.message,
                          .file = replay != nullptr ? options.replay : options.load_state};
    });
}

bool Run::play(std::span<const fs::path> scenes) {
    if (shows_statistics) {
        game.start_profiling();
    }
    const ProfilerScope profiled{trace != nullptr ? game.profiler().get() : nullptr};
    const Connection tracing =
        trace != nullptr
            ? game.frame_began.connect([this](const RecordedFrame& /*frame*/) { trace->write_new_spans(); })
            : Connection{};
    LiveWorld& world = game.world();
    Log& log = world.log();
    game.start();
    if (!options.headless) {
        required_service<AudioService>(game.world()).set_output(AudioOutput::device);
    }
    if (window != nullptr) {
        game.saves().render_thumbnail = [this](PixelSize size) {
            return window->capture(game.world(), models, size, {.quality = quality()});
        };
    }
    if (!log.succeeded(load_start(scenes))) {
        return false;
    }
    if (test == nullptr) {  // A test may change the world before its first frame.
        recording.begin();
    }
    os::catch_interrupts();
    if (test != nullptr) {
        play_test();
    } else if (window != nullptr) {
        log.succeeded(play_in_window());
    } else {
        play_headless();
    }

    recording.finish();
    if (trace != nullptr && log.succeeded(trace->finish())) {
        log.info(concat("wrote the trace ", quote(options.profile)));
    }
    if (!options.dump.empty()) {
        log.succeeded(write_dump(world, options.dump));
    }
    if (!options.screenshot.empty()) {
        log.succeeded(take_screenshot());
    }
    if (!options.save_state.empty()) {
        log.succeeded(game.saves().save_to(options.save_state));
    }
    return true;
}

}  // namespace tenon
