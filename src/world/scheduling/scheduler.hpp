// Everything that a world's plugins have started: timers, listeners, tweens and tasks.
#pragma once

#include "world/scheduling/named_timers.hpp"
#include "world/scheduling/tasks.hpp"

namespace tenon {

class Scheduler {
public:
    Scheduler(SceneGraph& graph, const PluginStore& store, ChangeTracker& changes, PluginCalls& calls)
        : timers_(activities_, calls), named_timers_(store, activities_, timers_),
          listeners_(activities_, changes, calls), tweens_(graph, store, calls, activities_),
          tasks_(activities_, calls, timers_, listeners_, tweens_) {}

    [[nodiscard]] Activities& activities() { return activities_; }
    [[nodiscard]] Timers& timers() { return timers_; }
    [[nodiscard]] NamedTimers& named_timers() { return named_timers_; }
    [[nodiscard]] Listeners& listeners() { return listeners_; }
    [[nodiscard]] Tweens& tweens() { return tweens_; }
    [[nodiscard]] Tasks& tasks() { return tasks_; }

    void destroy_after(Entity entity, double seconds);

    /// Returns the seconds that are left to each entity that destroy_after() was called for.
    [[nodiscard]] std::unordered_map<Entity, double> lifetimes() const;

    void end_all_of(const Plugin& owner);

    // These advance the tweens, run the timers that are due, and resume the tasks whose wait is over.
    // Afterwards, the caller must start any plugins that were added.

    void advance(double game_seconds, double real_seconds);
    void advance_fixed_step(double seconds);

    void end_frame();

    /// Returns whether a frame could run any of them.
    [[nodiscard]] bool needs_frames() const;

private:
    Activities activities_;
    Timers timers_;
    NamedTimers named_timers_;
    Listeners listeners_;
    Tweens tweens_;
    Tasks tasks_;
    std::multimap<double, Entity> pending_destroys_;  // Keyed by the time at which to destroy the entity.
    double time_ = 0;
};

}  // namespace tenon
