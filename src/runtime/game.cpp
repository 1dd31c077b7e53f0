#include "runtime/game.hpp"

#include "physics/coordinator.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {

Game::Game(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
           const GameSettings& settings)
    : world_(std::move(registry), assets, log, settings.seed), playing_(settings.playing) {
    if (playing_) {
        physics_ = std::make_unique<PhysicsCoordinator>(world_, models, settings.physics);
    }
}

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
    const int steps =
        std::clamp(static_cast<int>(std::lround(unstepped_seconds_ / step_seconds)), 0, max_steps_per_frame);
    unstepped_seconds_ -= steps * step_seconds;
    run_frame(static_cast<float>(seconds), steps);
}

void Game::step() {
    run_frame(static_cast<float>(step_seconds), 1);
}

void Game::run_frame(float seconds, int steps) {
    constexpr auto fixed_seconds = static_cast<float>(step_seconds);
    PhysicsCoordinator* const physics = world_.playing() ? physics_.get() : nullptr;

    world_.begin_frame(seconds);
    for (int step = 0; step < steps; ++step) {
        world_.run(Phase::fixed_update, fixed_seconds);
        if (physics != nullptr) {
            physics->step(fixed_seconds);
        }
    }
    for (const Phase phase : {Phase::update, Phase::late_update}) {
        world_.run(phase, seconds);
        if (physics != nullptr) {
            physics->follow_world();
        }
    }
    world_.end_frame();
}

}  // namespace tenon
