// A world's timers and event listeners. Each belongs to a plugin instance, and ends with it.
#pragma once

#include "world/plugins/plugin_calls.hpp"
#include "world/types/event_type.hpp"

#include <map>

namespace tenon {

/// A timer of after() that has yet to run.
struct PendingTimer {
    Subscription id{};
    std::function<void()> function;
    double seconds_left = 0;
    Timing timing = Timing::game;
    bool from_start = false;  ///< Begun in on_attach, on_start or on_enable, which a reload calls again.
    double delay = 0;         ///< As it was asked for.
};

class Scheduler {
public:
    Scheduler(ChangeTracker& changes, PluginCalls& calls) : changes_(&changes), calls_(&calls) {}

    /// A `period` that is set makes it repeat.
    Subscription add_timer(Plugin& owner, double seconds, std::optional<double> period, Timing timing,
                           std::function<void()> function);
    Subscription add_listener(Plugin& owner, EventType event, EventHandler handler);
    void cancel(const Plugin& owner, Subscription subscription);
    void destroy_after(Entity entity, double seconds);

    // After these two, the caller must start what the handlers have added.

    /// To the listeners on `target`, or to all if that is null.
    void deliver(const AnyEvent& event, const EntityRecord* target);

    /// Runs the timers that have come due, the earliest first.
    void advance(double game_seconds, double real_seconds);
    [[nodiscard]] bool has_timers() const { return !timers_.empty(); }

    [[nodiscard]] std::vector<PendingTimer> pending_timers_of(const Plugin& owner) const;

    /// Has a timer go on for another instance, under the same Subscription.
    void resume(Plugin& owner, const PendingTimer& timer);

    void end_all_of(const Plugin& owner);

    /// Frees what has ended. Not during a callback.
    void collect();

private:
    struct Entry {
        Subscription id{};
        Plugin* owner = nullptr;  // Null once it has ended.
        EventType event;
        EventHandler handler;  // Empty for a timer.
        std::function<void()> function;
        double seconds_left = 0;
        std::optional<double> period;
        Timing timing = Timing::game;
        bool from_start = false;
        double delay = 0;
    };
    using Entries = std::vector<std::shared_ptr<Entry>>;

    Subscription add(Entry entry, Entries& list);
    [[nodiscard]] Entries listeners_for(std::span<const EventType> types, const EntityRecord* target) const;
    void run_timer(Entry& timer);

    ChangeTracker* changes_;
    PluginCalls* calls_;
    std::uint64_t last_id_ = 0;
    Entries timers_;
    std::map<std::string, Entries, std::less<>> listeners_;  // By list_name() of their event.
    std::unordered_map<const std::type_info*, std::vector<EventType>> types_of_cpp_events_;
    std::unordered_map<const Plugin*, Entries> by_owner_;
    std::multimap<double, Entity> doomed_;  // By the time at which they go.
    double time_ = 0;
    int delivery_depth_ = 0;
    bool has_ended_ = false;
};

}  // namespace tenon
