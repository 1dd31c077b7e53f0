#include "player/play.hpp"

#include "assets/model_cache.hpp"
#include "document/json.hpp"
#include "gamepads/gamepads.hpp"
#include "player/watch.hpp"
#include "player/window.hpp"
#include "project/loading.hpp"
#include "render/headless.hpp"
#include "runtime/game.hpp"
#include "runtime/physics_settings.hpp"
#include "world/dump.hpp"
#include "world/scene_binding.hpp"

#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

namespace tenon {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Ctrl+C ends the run in good order. A second one ends the process, in case a plugin never returns.
void interrupt(int signal) {
    interrupted = 1;
    static_cast<void>(std::signal(signal, SIG_DFL));
}

bool goes_on(const RunOptions& options, std::uint64_t frames_played) {
    return interrupted == 0 && (!options.frames || frames_played < *options.frames);
}

Result<std::filesystem::path> scene_to_play(const std::filesystem::path& path, const Project& project,
                                            const AssetLibrary& assets) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored) && path.filename() != project_file_name) {
        return full_path(path);
    }
    if (!project.start_scene()) {
        return fail(
            R"(the project has no "start_scene"; name one there, or give a scene: tenon run FILE.scene)",
            project.file());
    }
    return assets.locate(project.start_scene()).transform_error([&project](Diagnostic error) {
        error.message = "the start scene cannot be played: " + error.message;
        error.file = project.file();
        error.line = line_of(project.file(), {"start_scene"});
        return error;
    });
}

void play_headless(Game& game, ModelCache& models, Watch* watch, const RunOptions& options) {
    if (!options.frames) {
        game.world().log().info("playing until Ctrl+C; give --frames N to stop sooner");
    }
    for (std::uint64_t frame = 0; goes_on(options, frame); ++frame) {
        const auto start = std::chrono::steady_clock::now();
        game.step();
        if (watch != nullptr) {  // A person takes part, so time passes as it would in a window.
            watch->poll(game.world(), models);
            std::this_thread::sleep_until(start + std::chrono::duration<double>{Game::step_seconds});
        }
    }
}

Result<> play_in_window(Game& game, ModelCache& models, Window& window, Watch* watch,
                        const RunOptions& options) {
    using Clock = std::chrono::steady_clock;
    const Result<std::unique_ptr<Gamepads>> gamepads = Gamepads::open();
    game.world().log().succeeded(gamepads);
    Clock::time_point last = Clock::now();
    for (std::uint64_t frame = 0; goes_on(options, frame) && window.poll(game.world().input_state());
         ++frame) {
        if (gamepads) {
            (*gamepads)->poll(game.world().input_state());
        }
        if (watch != nullptr) {
            watch->poll(game.world(), models);
        }
        const Clock::time_point now = Clock::now();
        game.advance(std::chrono::duration<double>{now - std::exchange(last, now)}.count());
        if (Result<> drawn = window.draw(game.world(), models, options.quality); !drawn) {
            return drawn;
        }
    }
    return {};
}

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

/// `window` is null for a headless run, and `watch` without --watch.
void play_scene(const std::filesystem::path& scene, Game& game, ModelCache& models, Window* window,
                Watch* watch, const RunOptions& options) {
    LiveWorld& world = game.world();
    Log& log = world.log();
    game.start();
    if (!log.succeeded(load_scene_file(world, scene))) {
        return;
    }

    static_cast<void>(std::signal(SIGINT, &interrupt));
    if (window != nullptr) {
        log.succeeded(play_in_window(game, models, *window, watch, options));
    } else {
        play_headless(game, models, watch, options);
    }

    if (!options.dump.empty()) {
        log.succeeded(write_dump(world, options.dump));
    }
    if (!options.screenshot.empty()) {
        const Quality quality = options.quality == Quality::automatic ? Quality::high : options.quality;
        log.succeeded(window != nullptr
                          ? window->save_screenshot(world, models, options.size, options.screenshot, quality)
                          : save_screenshot(world, models, options.size, options.screenshot, quality));
    }
}

}  // namespace

void play(const RunOptions& options, Log& log) {
    const Result<Project> project = Project::find_or_stand_in(options.path);
    if (!log.succeeded(project)) {
        return;
    }
    AssetLibrary assets{project->root()};
    const Result<std::filesystem::path> scene = scene_to_play(options.path, *project, assets);
    if (!log.succeeded(scene)) {
        return;
    }

    // Before the build, so that nobody waits for the compiler only to learn that there is no display.
    const Result<std::unique_ptr<Window>> window =
        options.headless ? nullptr : Window::open(project->name(), options.size);
    if (!log.succeeded(window)) {
        return;
    }

    ModelCache models{assets, log};
    const BuildSettings build{.debug = options.debug_build};
    const auto watch = options.watch ? std::make_unique<Watch>(*project, build, log) : nullptr;
    Game game{watch ? watch->registry() : load_project_code(*project, log, build),
              assets,
              models,
              log,
              {.physics = read_physics_settings(*project, log)}};
    play_scene(*scene, game, models, window->get(), watch.get(), options);
}

}  // namespace tenon
