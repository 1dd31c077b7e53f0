#include "authoring/testing/test_attempt.hpp"

#include "assets/image.hpp"
#include "base/plugin_guard.hpp"
#include "document/shape.hpp"
#include "project/code/code_hash.hpp"
#include "runtime/file_store.hpp"
#include "runtime/replay/replay_check.hpp"
#include "runtime/start_scene.hpp"
#include "runtime/testing/screenshots.hpp"
#include "runtime/testing/test_cases.hpp"
#include "world/dump.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Returns what a replay has to reproduce.
Value observable_state(LiveWorld& world, std::size_t errors) {
    return make_object({{"entities", dump_world(world)},
                        {"store", static_cast<FileStore&>(world.store()).values()},
                        {"time", Value::number(world.time())},
                        {"errors", Value::number(errors)}});
}

}  // namespace

TestAttempt::TestAttempt(const Project& project, const TestJob& job, Log& log)
    : project_(&project), job_(&job), log_(&log),
      collecting_(log.reported.connect([this](const Diagnostic& message) {
          if (message.severity == Severity::error) {
              early_errors_.push_back(message);
          }
      })),
      assets_(project.root()), models_(assets_, log) {}

void TestAttempt::run(const std::shared_ptr<const Registry>& registry) {
    registry_ = registry;
    const Result<> prepared = prepare();
    prepared ? play() : report_failure(prepared.error());
    send_test_event(test_event::done, Value::boolean(true));
    if (prepared && (failed_ || job_->keeps_recording)) {
        save_recording();
        try_plain_replay();
    }
}

Result<> TestAttempt::prepare() {
    const Result<TestCase> test = load_test(*project_, *registry_, job_->test);
    if (!test) {
        return std::unexpected{test.error()};
    }
    line_ = test->line;
    settings_ = game_settings_of(*project_, *registry_, *log_);
    TestOptions options = test->options;
    options.seed = job_->seed.value_or(options.seed);
    return apply_test_options(options, settings_)
        .and_then([&] {
            return options.scene.empty() ? scene_to_play(project_->root(), *project_, assets_)
                                         : assets_.locate({.path = options.scene});
        })
        .transform([&](const std::filesystem::path& scene) {
            scene_ = scene;
            recording_ = {.code = hash_project_code(*project_, *registry_),
                          .scene = project_reference(assets_, scene),
                          .seed = settings_.seed,
                          .store = settings_.store,
                          .screen_size = settings_.screen_size,
                          .test = job_->test};
            save_recording();  // If the process dies, this recording runs the test again.
        })
        .transform_error([](const Diagnostic& error) { return Diagnostic{.message = error.message}; });
}

void TestAttempt::play() {
    const std::size_t errors_before = log_->errors();
    auto game = std::make_unique<Game>(registry_, assets_, models_, *log_, settings_);
    Result<TestCase> test = load_test(*project_, *registry_, job_->test, &game->world());
    game->start();
    const Result<Scene> scene = load_scene_file(game->world(), scene_);
    collecting_ = {};
    GameTest helpers{
        TestHost{.game = game.get(),
                 .early_errors = early_errors_,
                 .results_folder = job_->results_folder,
                 .screenshots = job_->updates_screenshots ? ScreenshotMode::update : ScreenshotMode::compare,
                 .may_continue = [this] { return keep_within_timeout(); }}};
    if (test && scene) {
        run_body(*test, helpers);
        test->run = {};
    } else {
        report_failure(test ? scene.error() : test.error());
    }
    send_test_event(test_event::frames, Value::number(game->frames_run()));
    recording_.frames = game->recording().frames;
    recording_.checksum_interval = game->recording().checksum_interval;
    recording_.start_checksum = game->recording().start_checksum;
    final_state_ = observable_state(game->world(), log_->errors() - errors_before);
    if (failed_) {
        save_recording();
        save_screenshot(*game);
    }
    game.reset();
    try {
        helpers.finish();
    } catch (const TestFailure& failure) {
        report_failure({.message = failure.what()});
    }
}

void TestAttempt::run_body(const TestCase& test, GameTest& helpers) {
    const NamedGuardedCode suspect{"the test", "its function"};
    const std::optional<PluginFailure> failure = run_guarded(
        [&](os::Progress& progress) {
            progress_ = &progress;
            test.run(helpers);
        },
        &suspect);
    progress_ = nullptr;
    if (failure && !failure->file.empty()) {
        report_failure({.message = failure->cause, .file = failure->file, .line = failure->line});
    } else if (failure) {
        report_failure(explain(*failure, {"the test", "its function", "was stopped", project_->root()}));
    }
}

Result<> TestAttempt::keep_within_timeout() {
    if (progress_ != nullptr) {
        ++*progress_;  // Tells the watchdog that the test is not an infinite loop.
    }
    if (std::chrono::duration<double>{std::chrono::steady_clock::now() - start_}.count() > job_->timeout) {
        return fail(concat("the test is still running after its timeout of ",
                           detail::describe_number(job_->timeout), " s"));
    }
    return {};
}

void TestAttempt::report_failure(Diagnostic failure) {
    if (failure.file.empty()) {
        failure.file = job_->test.file;
        failure.line = line_;
    }
    if (!std::exchange(failed_, true)) {
        recording_.failure = failure.message;
        send_test_event(test_event::failure, encode_diagnostic(failure, project_->root()));
    }
}

void TestAttempt::save_recording() const {
    std::ignore = write_scratch_file(job_->results_folder / test_recording_name, recording_text(recording_));
}

void TestAttempt::save_screenshot(Game& game) const {
    const std::filesystem::path file = job_->results_folder / test_screenshot_name;
    if (failed_ && !stamp_of(file)) {
        // Tests need no graphics driver, so the screenshot is optional.
        std::ignore = capture_game(game).and_then([&](const Image& image) { return write_png(image, file); });
    }
}

void TestAttempt::try_plain_replay() {
    Log quiet;
    ModelCache models{assets_, quiet};
    GameSettings settings = settings_;
    settings.records = false;
    settings.start_checksum = recording_.start_checksum;
    Game game{registry_, assets_, models, quiet, settings};
    game.start();
    std::ignore = load_scene_file(game.world(), scene_);
    for (const RecordedFrame& frame : recording_.frames) {
        game.replay(frame);
    }
    if (!game.replay_check().has_differed() &&
        observable_state(game.world(), quiet.errors()) == final_state_) {
        recording_.test = {};
        save_recording();
    }
    save_screenshot(game);  // A test that failed while its world shut down has none yet.
}

}  // namespace tenon
