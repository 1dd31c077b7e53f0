// A world's timers and event listeners. Each one belongs to a plugin instance, and ends with that instance.
#pragma once

#include "world/calls/plugin_calls.hpp"
#include "world/types/event_type.hpp"

#include <map>

namespace tenon {

/// A timer from after() that has not run yet.
struct PendingTimer {
    Subscription id{};
    std::function<void()> function;
    double seconds_left = 0;
    Timing timing = Timing::game;
    bool from_start = false;  ///< Added in on_attach, on_start or on_enable, which a hot reload calls again.
    double delay = 0;         ///< The delay that was originally requested.
};

class Scheduler {
public:
    Scheduler(ChangeTracker& changes, PluginCalls& calls) : changes_(&changes), calls_(&calls) {}

    /// If `period` is set, the timer repeats.
    Subscription add_timer(Plugin& owner, double seconds, std::optional<double> period, Timing timing,
                           std::function<void()> function);
    Subscription add_listener(Plugin& owner, EventType event, EventHandler handler);
    void cancel(const Plugin& owner, Subscription subscription);
    void destroy_after(Entity entity, double seconds);

    // After either of the next two functions, the caller must start any plugins that the handlers added.

    /// Delivers the event to the listeners on `target`, or to all listeners if that is null.
    void deliver(const AnyEvent& event, const EntityRecord* target);

    /// Runs the timers that are due, earliest first.
    void advance(double game_seconds, double real_seconds);
    [[nodiscard]] bool has_timers() const { return !timers_.empty(); }

    [[nodiscard]] std::vector<PendingTimer> pending_timers_of(const Plugin& owner) const;

    /// Continues a timer with another instance as its owner. It keeps the same Subscription.
    void resume(Plugin& owner, const PendingTimer& timer);

    void end_all_of(const Plugin& owner);

    /// Frees the timers and listeners that have ended. Do not call it during a callback.
    void collect();

private:
    struct Entry {
        Subscription id{};
        Plugin* owner = nullptr;  // Null once the entry has ended.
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
    std::map<std::string, Entries, std::less<>> listeners_;  // Keyed by the event's list_name().
    std::unordered_map<const std::type_info*, std::vector<EventType>> types_of_cpp_events_;
    std::unordered_map<const Plugin*, Entries> by_owner_;
    std::multimap<double, Entity> pending_destroys_;  // Keyed by the time at which to destroy the entity.
    double time_ = 0;
    int delivery_depth_ = 0;
    bool has_ended_ = false;
};

}  // namespace tenon
