#include "assets/models/model_cache.hpp"
#include "project/code/loading.hpp"
#include "runtime/game.hpp"
#include "runtime/start_scene.hpp"
#include "runtime/test_host.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/game_test.hpp>
#include <tenon/runtime.hpp>

namespace tenon {

struct Runtime::State {
    explicit State(const Project& project) : assets(project.root()), models(assets, log) {}

    Log log;
    Connection printing;
    std::vector<Diagnostic> errors_while_opening;
    bool updates_screenshots = false;
    AssetLibrary assets;
    ModelCache models;
    std::unique_ptr<Game> game;
};

std::expected<Runtime, std::string> Runtime::open(const std::filesystem::path& path,
                                                  const RuntimeOptions& options) {
    const auto open_in = [&](const Project& project) {
        auto state = std::make_unique<State>(project);
        state->updates_screenshots = options.update_screenshots;
        Log& log = state->log;
        state->printing = !options.on_message
                              ? log.print_to_stderr()
                              : log.reported.connect([tell = options.on_message](const Diagnostic& message) {
                                    tell(to_string(message));
                                });
        const Connection collecting =
            log.reported.connect([&errors = state->errors_while_opening](const Diagnostic& message) {
                if (message.severity == Severity::error) {
                    errors.push_back(message);
                }
            });
        return scene_to_play(path, project, state->assets)
            .and_then([&](const std::filesystem::path& scene) {
                const Module own{.registrations = options.own_types};
                std::vector<LoadedModule> modules = options.project_code
                                                        ? load_project_modules(project, log)
                                                        : load_packages(PackageGraph::of(project), log);
                modules.push_back({.module = &own});
                const std::shared_ptr<const Registry> registry = make_registry(project, modules, log);
                GameSettings settings = game_settings_of(project, *registry, log);
                settings.seed = options.seed;
                state->game = std::make_unique<Game>(registry, state->assets, state->models, log, settings);
                state->game->start();
                return load_scene_file(state->game->world(), scene);
            })
            .transform([&](const Scene& /*loaded*/) { return Runtime{std::move(state)}; });
    };
    return Project::find_or_stand_in(path).and_then(open_in).transform_error(
        [](const Diagnostic& error) { return to_string(error); });
}

Runtime::Runtime(std::unique_ptr<State> state) : state_(std::move(state)) {}
Runtime::Runtime(Runtime&& other) noexcept = default;
Runtime& Runtime::operator=(Runtime&& other) noexcept = default;
Runtime::~Runtime() = default;

World& Runtime::world() const {
    return state_->game->world();
}

void Runtime::step() {
    state_->game->step();
}

void Runtime::advance(double seconds) {
    state_->game->advance(seconds);
}

bool Runtime::set_control(std::string_view control, float value) {
    const Result<Control> parsed = parse_control(control);
    if (state_->log.succeeded(parsed)) {
        state_->game->world().input_state().set_control(*parsed, value);
    }
    return parsed.has_value();
}

bool Runtime::has_quit() const {
    return state_->game->world().clock().has_quit;
}

GameTest::GameTest(Runtime& runtime)
    : GameTest(TestHost{.game = runtime.state_->game.get(),
                        .early_errors = std::exchange(runtime.state_->errors_while_opening, {}),
                        .results_folder = runtime.state_->assets.root() / test_results_folder,
                        .screenshots = runtime.state_->updates_screenshots ? ScreenshotMode::update
                                                                           : ScreenshotMode::compare}) {}

std::size_t Runtime::errors() const {
    return state_->log.errors();
}

}  // namespace tenon
