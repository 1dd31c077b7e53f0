#include "runtime/game.hpp"

#include "animation/animation.hpp"
#include "audio/service.hpp"
#include "base/stopwatch.hpp"
#include "hud/hud.hpp"
#include "physics/service.hpp"
#include "physics/simulation/coordinator.hpp"
#include "runtime/display_settings.hpp"
#include "runtime/file_store.hpp"
#include "runtime/input_settings.hpp"
#include "runtime/physics_settings.hpp"
#include "world/loading/placed_models.hpp"

#include <tenon/gamepad_events.hpp>

#include <algorithm>
#include <cmath>

namespace tenon {
namespace {

constexpr std::string_view display_key = "tenon.display";

}  // namespace

Display& World::display() const {
    return static_cast<const LiveWorld&>(*this).required_service<Display>();
}

void GameSettings::start_as(const Recording& recording) {
    seed = recording.seed;
    screen_size = recording.screen_size;
    store_file.clear();
    store = recording.store;
}

GameSettings game_settings_of(const Project& project, Log& log) {
    return {.physics = read_physics_settings(project, log),
            .input = read_input_settings(project, log),
            .display = read_display_settings(project, log)};
}

Game::Game(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
           const GameSettings& settings)
    : world_(std::move(registry), assets, log, settings.seed), playing_(settings.playing),
      step_seconds_(1.0 / settings.physics.steps_per_second),
      physics_(std::make_unique<PhysicsService>(world_, models, settings.physics, playing_)),
      animation_(std::make_unique<Animation>(world_, models)),
      audio_(std::make_unique<AudioService>(world_, settings.audio)),
      hud_(std::make_unique<Hud>(world_, models)),
      store_(std::make_unique<FileStore>(world_, settings.store_file, settings.store)),
      levels_(world_, models, settings.open_scene), display_(store_->get(display_key, settings.display)),
      stored_display_(display_),
      recording_{.seed = settings.seed, .store = store_->values(), .screen_size = settings.screen_size},
      records_(settings.records) {
    InputState& input = world_.input_state();
    input.configure(settings.input);
    input.set_screen_size(settings.screen_size);
    keep_bindings_in_store();
    world_.install(&display_);
    if (records_) {
        connections_.push_back(
            input.applied.connect([this](const InputEvent& event) { input_since_frame_.push_back(event); }));
    }
}

void Game::keep_bindings_in_store() {
    constexpr std::string_view key = "tenon.bindings";
    InputState& input = world_.input_state();
    for (const Member& own : store_->value_of(key).members()) {
        if (input.knows(own.name())) {  // The game may have dropped it since.
            const auto spelled = [](const Value& control) { return std::string{control.text()}; };
            input.rebind(own.name(), {std::from_range, std::views::transform(own.value.items(), spelled)});
        }
    }
    connections_.push_back(input.rebound.connect(
        [this, key, &input] { store_->put(key, encode_bindings(input.own_bindings())); }));
}

Game::~Game() {
    world_.clear();
}

void Game::follow_model_changes() {
    for (const auto& [before, after] : world_.assets().take_model_changes()) {
        animation_->rest_all();  // Otherwise what a clip has moved would count as changed by the game.
        follow_model_change(world_, *before, *after);
    }
}

void Game::start() {
    if (playing_ && !world_.playing()) {
        world_.start();
    }
}

void Game::advance(double seconds) {
    run_frame(seconds > 0 ? std::min(seconds, max_steps_per_frame * step_seconds) : 0, std::nullopt);
}

void Game::step() {
    run_frame(std::nullopt, 1);
}

void Game::replay(const RecordedFrame& frame) {
    for (const InputEvent& event : frame.input) {
        world_.input_state().apply(event);
    }
    run_frame(frame.seconds.transform([](double seconds) {
        return std::clamp(seconds, 0.0, max_steps_per_frame * step_seconds);
    }),
              frame.level_progress);
}

void Game::run_frame(std::optional<double> seconds, std::optional<float> level_progress) {
    const double scale = world_.paused() ? 0 : world_.time_scale();
    const double real_seconds = seconds.value_or(step_seconds_);
    const auto game_seconds = static_cast<float>(real_seconds * scale);
    world_.begin_frame(game_seconds, static_cast<float>(real_seconds));
    announce_gamepads();
    if (world_.playing()) {
        hud_->update();
    }
    if (scale == 0) {  // What is pressed in a menu is not for the steps after it.
        world_.input_state().end_fixed_step();
    }
    if (!seconds && scale == 1) {
        simulate(game_seconds, 1, std::nullopt);
    } else {
        unstepped_seconds_ += real_seconds * scale;

        // Rounded to the nearest, and not down: on a 60 Hz display the jitter of the clock would otherwise
        // give some frames no step and the next ones two.
        const int steps =
            scale == 0 ? 0 : static_cast<int>(std::max(std::lround(unstepped_seconds_ / step_seconds_), 0L));
        unstepped_seconds_ -= steps * step_seconds_;

        // The simulation is thus up to half a step ahead or behind, and the picture always half a step
        // behind.
        const double share = std::clamp((unstepped_seconds_ / step_seconds_) + 0.5, 0.0, 1.0);
        simulate(game_seconds, steps, static_cast<float>(share));
    }
    float progress = 0;
    if (levels_.loading()) {
        progress = level_progress ? *level_progress : levels_.poll();
        levels_.advance_to(progress);
    }
    audio_->advance(real_seconds);
    if (std::exchange(stored_display_, display_) != display_) {
        store_->set(display_key, display_);
    }
    store_->end_frame();
    world_.end_frame();
    if (records_) {
        recording_.frames.push_back(
            {.seconds = seconds, .input = std::exchange(input_since_frame_, {}), .level_progress = progress});
    }
}

void Game::announce_gamepads() {
    for (int gamepad = 0; gamepad < max_gamepads; ++gamepad) {
        const bool connected = world_.input().gamepad_connected(gamepad);
        if (auto announced = announced_gamepads_[static_cast<std::size_t>(gamepad)]; announced != connected) {
            announced = connected;
            world_.emit(GamepadChanged{.gamepad = gamepad, .connected = connected});
        }
    }
}

void Game::simulate(float seconds, int steps, std::optional<float> share_to_show) {
    const auto fixed_seconds = static_cast<float>(step_seconds_);
    PhysicsCoordinator* const physics = world_.playing() ? physics_->coordinator() : nullptr;

    Stopwatch watch;
    times_ = {};
    if (physics != nullptr) {
        physics->begin_frame();
    }
    for (int step = 0; step < steps; ++step) {
        physics != nullptr ? physics->step(fixed_seconds) : world_.run(Phase::fixed_update, fixed_seconds);
    }
    times_.physics += watch.lap();
    world_.scheduler().advance(seconds, world_.real_frame_seconds());
    world_.run(Phase::update, seconds);
    times_.scripts += watch.lap();
    if (physics != nullptr) {
        physics->follow_world();
        if (share_to_show) {
            physics->show_between_steps(*share_to_show);
        }
    }
    times_.physics += watch.lap();
    if (world_.playing()) {
        animation_->advance(seconds);
    }
    times_.animation += watch.lap();
    world_.run(Phase::late_update, seconds);
    times_.scripts += watch.lap();
    if (physics != nullptr) {
        physics->follow_world();
    }
    times_.physics += watch.lap();
}

}  // namespace tenon
