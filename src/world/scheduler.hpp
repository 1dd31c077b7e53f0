// A world's timers and event listeners. Each belongs to a plugin instance, and ends with it.
#pragma once

#include "world/plugin_store.hpp"

#include <map>

namespace tenon {

class Scheduler {
public:
    explicit Scheduler(LiveWorld& world) : world_(&world) {}

    /// A `period` that is set makes it repeat.
    Subscription add_timer(Plugin& owner, double seconds, std::optional<double> period, Timing timing,
                           std::function<void()> function);
    Subscription add_listener(Plugin& owner, std::string_view event, EventHandler handler);
    void cancel(const Plugin& owner, Subscription subscription);
    void destroy_after(Entity entity, double seconds);

    /// To the listeners on `target`, or to all if that is null.
    void deliver(const AnyEvent& event, const EntityRecord* target);

    /// Runs the timers that have come due, the earliest first.
    void advance(double game_seconds, double real_seconds);
    [[nodiscard]] bool has_timers() const { return !timers_.empty(); }

    void end_all_of(const Plugin& owner);

    /// Frees what has ended. Not during a callback.
    void collect();

private:
    struct Entry {
        Subscription id{};
        Plugin* owner = nullptr;  // Null once it has ended.
        std::string event;        // Empty for a timer.
        EventHandler handler;
        std::function<void()> function;
        double seconds_left = 0;
        std::optional<double> period;
        Timing timing = Timing::game;
    };
    using Entries = std::vector<std::shared_ptr<Entry>>;

    Subscription add(Entry entry, Entries& list);
    void run_timer(Entry& timer);

    LiveWorld* world_;
    std::uint64_t last_id_ = 0;
    Entries timers_;
    std::map<std::string, Entries, std::less<>> listeners_;
    std::unordered_map<const Plugin*, Entries> by_owner_;
    std::multimap<double, Entity> doomed_;  // By the time at which they go.
    double time_ = 0;
    int delivery_depth_ = 0;
    bool has_ended_ = false;
};

}  // namespace tenon
