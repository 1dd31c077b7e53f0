#include "runtime/game.hpp"

#include "animation/animation.hpp"
#include "base/stopwatch.hpp"
#include "physics/coordinator.hpp"
#include "physics/service.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {

Game::Game(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
           const GameSettings& settings)
    : world_(std::move(registry), assets, log, settings.seed), playing_(settings.playing),
      step_seconds_(1.0 / settings.physics.steps_per_second),
      physics_(std::make_unique<PhysicsService>(world_, models, settings.physics, playing_)),
      animation_(std::make_unique<Animation>(world_, models)) {}

Game::~Game() {
    world_.clear();
}

void Game::start() {
    if (playing_ && !world_.playing()) {
        world_.start();
    }
}

void Game::advance(double seconds) {
    seconds = seconds > 0 ? std::min(seconds, max_steps_per_frame * step_seconds) : 0;
    unstepped_seconds_ += seconds;

    // Rounded to the nearest, and not down: on a 60 Hz display the jitter of the clock would otherwise give
    // some frames no step and the next ones two.
    const auto steps = static_cast<int>(std::max(std::lround(unstepped_seconds_ / step_seconds_), 0L));
    unstepped_seconds_ -= steps * step_seconds_;

    // The simulation is thus up to half a step ahead or behind, and the picture always half a step behind.
    const double share = std::clamp((unstepped_seconds_ / step_seconds_) + 0.5, 0.0, 1.0);
    run_frame(static_cast<float>(seconds), steps, static_cast<float>(share));
}

void Game::step() {
    run_frame(static_cast<float>(step_seconds_), 1, std::nullopt);
}

void Game::run_frame(float seconds, int steps, std::optional<float> share_to_show) {
    const auto fixed_seconds = static_cast<float>(step_seconds_);
    PhysicsCoordinator* const physics = world_.playing() ? physics_->coordinator() : nullptr;

    Stopwatch watch;
    times_ = {};
    world_.begin_frame(seconds);
    if (physics != nullptr) {
        physics->begin_frame();
    }
    for (int step = 0; step < steps; ++step) {
        physics != nullptr ? physics->step(fixed_seconds) : world_.run(Phase::fixed_update, fixed_seconds);
    }
    times_.physics += watch.lap();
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
    world_.end_frame();
}

}  // namespace tenon
