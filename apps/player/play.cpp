#include "player/play.hpp"

#include "assets/models/model_cache.hpp"
#include "base/id.hpp"
#include "base/os/faults/crash_log.hpp"
#include "base/os/machine.hpp"
#include "document/json/json.hpp"
#include "player/identity.hpp"
#include "player/run.hpp"
#include "player/run_recording.hpp"
#include "player/watch.hpp"
#include "player/window.hpp"
#include "project/code/loading.hpp"
#include "project/exported.hpp"
#include "runtime/file_store.hpp"
#include "runtime/profile_trace.hpp"
#include "runtime/saves/saved_games.hpp"
#include "runtime/settings/display_settings.hpp"
#include "runtime/start_scene.hpp"
#include "runtime/testing/test_cases.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon {
namespace {

namespace fs = std::filesystem;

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

Result<ProgramPlan> read_program_plan() {
    const fs::path file = os::engine_folder() / exported::program_plan;
    return read_file(file)
        .and_then([&](std::string text) { return parse_json(std::move(text), file); })
        .transform([](const ParsedJson& plan) { return ProgramPlan::decode(plan.value); });
}

Result<std::optional<ProfileTrace>> start_trace(const RunOptions& options, const Project& project,
                                                Game& game) {
    if (options.profile.empty()) {
        return std::nullopt;
    }
    game.start_profiling();
    return ProfileTrace::create(options.profile, *game.profiler(), project.name());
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

    if (*window && options.exported) {
        log.succeeded(
            read_program_plan().transform([&](ProgramPlan plan) { (*window)->use_plan(std::move(plan)); }));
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
    Result<std::optional<ProfileTrace>> trace = start_trace(options, project, game);
    if (!log.succeeded(test) || !log.succeeded(trace)) {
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
               .test = runs_test ? &*test : nullptr,
               .trace = *trace ? &**trace : nullptr}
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
