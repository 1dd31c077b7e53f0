#include "player/play.hpp"

#include "assets/models/model_cache.hpp"
#include "audio/service.hpp"
#include "base/id.hpp"
#include "base/os/faults/crash_log.hpp"
#include "base/os/interrupts.hpp"
#include "base/os/machine.hpp"
#include "document/json/json.hpp"
#include "gamepads/gamepads.hpp"
#include "player/identity.hpp"
#include "player/run_recording.hpp"
#include "player/statistics_card.hpp"
#include "player/watch.hpp"
#include "player/window.hpp"
#include "project/code/loading.hpp"
#include "render/headless.hpp"
#include "render/view/cameras.hpp"
#include "runtime/file_store.hpp"
#include "runtime/saves/saved_games.hpp"
#include "runtime/settings/display_settings.hpp"
#include "runtime/start_scene.hpp"
#include "runtime/statistics.hpp"
#include "runtime/test_host.hpp"
#include "runtime/testing/test_cases.hpp"
#include "world/dump.hpp"

#include <tenon/text.hpp>

#include <chrono>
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

/// One run of the game. Each pointer is null unless the options enable that feature.
struct Run {
    const RunOptions& options;
    Game& game;
    ModelCache& models;
    RunRecording& recording;
    Window* window = nullptr;
    Watch* watch = nullptr;
    const Recording* replay = nullptr;
    const TestCase* test = nullptr;  ///< The test that the replay runs again.
    bool shows_statistics = options.statistics;

    /// Returns false if the scenes did not load.
    bool play(std::span<const fs::path> scenes);

private:
    [[nodiscard]] bool should_continue() const;
    /// A command-line flag takes precedence over the game's own setting.
    [[nodiscard]] Quality quality() const {
        return options.quality != Quality::automatic ? options.quality : game.world().display().quality;
    }
    Result<> load_start(std::span<const fs::path> scenes);
    void play_headless();
    void play_test();
    Result<> play_in_window();
    Result<> run_frame_in_window(Gamepads* gamepads, Clock::time_point& last);
    Result<> take_screenshot();
    [[nodiscard]] std::span<const OverlayQuad> overlay(PixelSize size);
};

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
    return window != nullptr
               ? window->capture(game.world(), models, size, drawing).and_then([this](const Image& image) {
                     return write_png(image, options.screenshot);
                 })
               : save_screenshot(game.world(), models, size, options.screenshot, drawing);
}

Result<> Run::load_start(std::span<const fs::path> scenes) {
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
        game.world().systems().start_timing();
    }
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

GameSettings settings_for(const RunOptions& options, const Project& project, const Registry& registry,
                          const Recording* replay, Log& log) {
    GameSettings settings = game_settings_of(project, registry, log);
    const PixelSize size = options.size.value_or(window_size_for(settings.display));
    settings.screen_size = Vec2(size.width, size.height);
    settings.seed = options.seed.value_or(options.headless ? 1 : IdSource{}.next().value);
    settings.store_file = options.store;
    settings.is_exported = options.exported;
    if (!options.headless) {
        os::silence_sound_driver();
    }
    if (!options.headless && options.store.empty() && replay == nullptr) {
        log.succeeded(carry_store_over_rename(project));
        settings.store_file = store_file_of(project);
    }
    if (replay != nullptr) {
        settings.start_as(*replay);
    }
    RunRecording::configure(settings, options, replay);
    return settings;
}

Connection keep_crash_log(const Project& project, Log& log) {
    const fs::path file = log_file_of(project);
    if (Result<> begun = file.has_parent_path() ? os::begin_crash_log(file) : Result<>{}; !begun) {
        begun.error().severity = Severity::warning;
        log.report(begun.error());
    }
    os::add_to_crash_log(concat(name_and_version(project), ", made with Tenon ", engine_version()));
    return log.reported.connect([](const Diagnostic& message) { os::add_to_crash_log(to_string(message)); });
}

Result<std::vector<fs::path>> scenes_to_play(const Project& project, const RunOptions& options,
                                             const Recording* replay, AssetLibrary& assets) {
    if (replay == nullptr || !replay->scene || is_document(category_of(options.path))) {
        return scene_to_play(options.path, project, assets).transform([](const fs::path& file) {
            return std::vector{file};
        });
    }
    std::vector<AssetRef> recorded{replay->scene};
    recorded.append_range(replay->more_scenes);
    std::vector<fs::path> files;
    for (const AssetRef& scene : recorded) {
        const Result<fs::path> file = assets.locate(scene);
        if (!file) {
            return fail(file.error().message, options.replay);
        }
        files.push_back(*file);
    }
    return files;
}

void warn_about_mismatches(const Recording& replay, const RunOptions& options,
                           std::span<const fs::path> scenes, const AssetLibrary& assets, Log& log) {
    const auto warn = [&](std::string message) {
        log.report({.severity = Severity::warning, .message = std::move(message), .file = options.replay});
    };
    if (replay.scene.id && !scenes.empty() &&
        project_reference(assets, scenes.front()).id != replay.scene.id) {
        warn("this was recorded in a different scene from " + display_path(scenes.front()));
    }
    if (replay.engine != engine_version()) {
        warn(concat("this was recorded with Tenon ", replay.engine, ", so the replay may diverge in ",
                    engine_version()));
    }
}

bool play_project(const Project& project, const RunOptions& options, const Recording* replay, Log& log) {
    AssetLibrary assets{project.root()};
    const Result<SaveFile> saved_game =
        options.load_state.empty() ? SaveFile{} : read_save_file(options.load_state);
    if (!log.succeeded(saved_game)) {
        return false;
    }
    const Value& start_state = replay != nullptr ? replay->saves.start : saved_game->game;
    const Result<std::vector<fs::path>> scenes =
        start_state ? std::vector<fs::path>{} : scenes_to_play(project, options, replay, assets);
    if (!log.succeeded(scenes)) {
        return false;
    }
    if (replay != nullptr) {
        warn_about_mismatches(*replay, options, *scenes, assets, log);
    }

    // Open the window before the build, so that a missing display is reported without waiting for the
    // compiler.
    const Result<std::unique_ptr<Window>> window =
        options.headless ? nullptr : Window::open(window_identity(project, assets, options.exported, log));
    if (!log.succeeded(window)) {
        return false;
    }

    ModelCache models{assets, log};
    const std::size_t errors_before_code = log.errors();
    const BuildSettings build{.debug = options.debug_build,
                              .with_tests = replay != nullptr && replay->test.file.ends_with(".cpp")};
    const auto watch = options.watch ? std::make_unique<Watch>(project, build, log) : nullptr;
    const std::shared_ptr<const Registry> registry = watch ? watch->registry()
                                                     : options.exported
                                                         ? load_exported_code(project, log)
                                                         : load_project_code(project, log, build);
    if (options.exported && log.errors() > errors_before_code) {
        return false;  // A player cannot fix the code, and the game would not work without it.
    }
    GameSettings settings = settings_for(options, project, *registry, replay, log);
    settings.saves.start = start_state;
    Game game{registry, assets, models, log, settings};
    const bool runs_test = replay != nullptr && !replay->test.name.empty();
    const Result<TestCase> test =
        runs_test ? load_test(project, *registry, replay->test, &game.world()) : TestCase{};
    if (!log.succeeded(test)) {
        return false;
    }
    RunRecording recording{game, project, options, replay, *scenes};
    return Run{.options = options,
               .game = game,
               .models = models,
               .recording = recording,
               .window = window->get(),
               .watch = watch.get(),
               .replay = replay,
               .test = runs_test ? &*test : nullptr}
        .play(*scenes);
}

/// Loads an exported game's code, and reads its start scene with all its references. It runs no callbacks,
/// because they may write files or take a long time.
void verify_export(const Project& project, Log& log) {
    AssetLibrary assets{project.root()};
    const Result<fs::path> scene = scene_to_play(project.root(), project, assets);
    if (!log.succeeded(scene)) {
        return;
    }
    const std::shared_ptr<const Registry> registry = load_exported_code(project, log);
    assets.use_types(registry->asset_types());
    const Result<ResolvedScene> resolved = ResolvedScene::read_folded(*scene, assets, &registry->schema());
    if (log.succeeded(resolved)) {
        for (const Diagnostic& problem : check_scene_and_prefabs(*resolved, assets.check_settings(false))) {
            log.report(problem);
        }
    }
}

}  // namespace

bool play(const RunOptions& options, Log& log) {
    const Result<Project> project = Project::find_or_stand_in(options.path);
    if (!log.succeeded(project)) {
        return false;
    }
    if (options.prints_version) {
        std::cout << name_and_version(*project) << '\n';
        return true;
    }
    if (options.adds_to_menu) {
        return log.succeeded(add_game_to_menu(*project).transform([](const fs::path& entry) {
            std::cout << "Added the game to the application menu. To remove it, delete " << entry.native()
                      << '\n';
        }));
    }
    if (options.verify) {
        verify_export(*project, log);
        return log.errors() == 0;
    }
    const Connection logging = options.exported ? keep_crash_log(*project, log) : Connection{};
    if (options.replay.empty()) {
        return play_project(*project, options, nullptr, log);
    }
    const Result<Recording> replay = read_recording(options.replay);
    if (replay && options.exported && !replay->test.name.empty()) {
        log.report({.message = concat("the recording needs the test in ", replay->test.file,
                                      ", which is not exported; replay it with `tenon run`"),
                    .file = options.replay});
        return false;
    }
    return log.succeeded(replay) && play_project(*project, options, &*replay, log);
}

}  // namespace tenon
