#include "assets/models/model_cache.hpp"
#include "project/code/loading.hpp"
#include "runtime/game.hpp"
#include "runtime/start_scene.hpp"

#include <tenon/runtime.hpp>

namespace tenon {

struct Runtime::State {
    explicit State(const Project& project) : assets(project.root()), models(assets, log) {}

    Log log;
    Connection printing;
    AssetLibrary assets;
    ModelCache models;
    std::unique_ptr<Game> game;
};

std::expected<Runtime, std::string> Runtime::open(const std::filesystem::path& path,
                                                  const RuntimeOptions& options) {
    const auto open_in = [&](const Project& project) {
        auto state = std::make_unique<State>(project);
        Log& log = state->log;
        state->printing = !options.on_message
                              ? log.print_to_stderr()
                              : log.reported.connect([tell = options.on_message](const Diagnostic& message) {
                                    tell(to_string(message));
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

std::size_t Runtime::errors() const {
    return state_->log.errors();
}

}  // namespace tenon
