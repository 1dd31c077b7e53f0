#include "world/scheduling/scheduler.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {

void Scheduler::destroy_after(Entity entity, double seconds) {
    pending_destroys_.emplace(time_ + std::fmax(seconds, 0), entity);
}

std::unordered_map<Entity, double> Scheduler::lifetimes() const {
    std::unordered_map<Entity, double> left;
    for (const auto& [time, entity] : pending_destroys_) {
        left.try_emplace(entity, time - time_);
    }
    return left;
}

void Scheduler::end_all_of(const Plugin& owner) {
    activities_.cancel_all_of(owner);
    named_timers_.forget(owner);
}

void Scheduler::advance(double game_seconds, double real_seconds) {
    time_ += game_seconds;
    // Move the timers' clocks first. A wait that starts after a tween must not count this frame.
    Timers::Due due = timers_.advance(game_seconds, real_seconds);
    tweens_.advance(game_seconds, real_seconds);
    timers_.run(std::move(due));
    activities_.release_waiters();
    std::vector<Entity> gone;
    while (!pending_destroys_.empty() && pending_destroys_.begin()->first <= time_ + time_tolerance) {
        gone.push_back(pending_destroys_.extract(pending_destroys_.begin()).mapped());
    }
    std::ranges::for_each(gone, &Entity::destroy);
}

void Scheduler::advance_fixed_step(double seconds) {
    Timers::Due due = timers_.advance_fixed_step();
    tweens_.advance_fixed_step(seconds);
    timers_.run(std::move(due));
}

void Scheduler::end_frame() {
    timers_.end_frame();
    tasks_.end_frame();
}

bool Scheduler::needs_frames() const {
    return timers_.any_running() || tweens_.any_running() || activities_.has_waiters_to_release();
}

}  // namespace tenon
