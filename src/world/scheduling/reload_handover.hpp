// Decides what becomes of timers, tweens and tasks in a hot reload. Those that hold no code continue with the
// new instances. The others end, and the console says so.
#pragma once

#include "world/scheduling/scheduler.hpp"

#include <entt/container/dense_map.hpp>

namespace tenon {

/// Call the functions in the order in which they are declared.
class ReloadHandover {
public:
    ReloadHandover(Scheduler& scheduler, const PluginStore& store, PluginCalls& calls)
        : scheduler_(&scheduler), store_(&store), calls_(&calls) {}

    /// Takes note of the activities of the plugins that are about to be replaced.
    void save(std::span<Plugin* const> outdated);

    // `predecessor` has been destroyed, and is only a key.

    void before_attach(Plugin& successor, const Plugin* predecessor);
    void after_attach(Plugin& successor, const Plugin* predecessor);

    /// Ends the tasks of other plugins that are waiting inside replaced code, and reports what has ended.
    /// `is_replaced` tells whether an address is in a library that was replaced.
    void finish(const std::function<bool(const void*)>& is_replaced);

private:
    /// A timer from after() that has not run yet.
    struct PendingTimer {
        Subscription id{};
        TimerSettings settings;
        double seconds_left = 0;
        bool from_start = false;
    };

    struct Saved {
        std::vector<PendingTimer> timers;
        std::vector<RunningNamedTimer> named_timers;
        std::vector<std::shared_ptr<RunningTween>> tweens;
    };

    /// The tasks of one type that ended at the same line.
    struct EndedTasks {
        std::string type;
        detail::TaskLocation location;
        bool is_restarted = false;

        [[nodiscard]] auto key() const { return std::tie(type, location.file, location.line, is_restarted); }
        bool operator<(const EndedTasks& other) const { return key() < other.key(); }
    };

    [[nodiscard]] std::vector<PendingTimer> pending_timers_of(const Plugin& owner) const;
    void save_tweens(const std::function<bool(const Plugin&)>& is_outdated);
    void continue_timers(Plugin& successor, std::span<const PendingTimer> timers) const;
    void note_ended(const RunningTask& task, bool is_restarted);
    void warn(const Plugin& plugin, std::string_view message) const;

    Scheduler* scheduler_;
    const PluginStore* store_;
    PluginCalls* calls_;
    entt::dense_map<const Plugin*, Saved> saved_;
    std::vector<std::shared_ptr<RunningTween>> tweens_;
    std::map<EndedTasks, std::vector<Entity>> ended_tasks_;
};

}  // namespace tenon
