// Timers that call an action or a function by name. They hold only values and no code, so they can be carried
// over to new code.
#pragma once

#include "world/calls/value_call.hpp"
#include "world/scheduling/timers.hpp"

namespace tenon {

struct NamedTimer {
    std::string name;
    float seconds = 0;
    TimerOptions options;
    SavedArguments arguments;

    [[nodiscard]] const std::string& call() const { return options.call.empty() ? name : options.call; }
};

struct RunningNamedTimer {
    NamedTimer timer;
    double seconds_left = 0;
};

class NamedTimers {
public:
    NamedTimers(const PluginStore& store, Activities& activities, Timers& timers)
        : store_(&store), activities_(&activities), timers_(&timers) {}

    /// Starts or restarts the timer. Throws a CallError if the owner cannot take its call.
    void start(Plugin& owner, NamedTimer timer);

    /// Gives a timer to an instance that a hot reload or a saved game is about to attach. Throws a CallError
    /// like start().
    void adopt(Plugin& owner, RunningNamedTimer running);

    void stop(const Plugin& owner, std::string_view name);
    [[nodiscard]] std::optional<double> seconds_left(const Plugin& owner, std::string_view name) const;
    [[nodiscard]] std::vector<RunningNamedTimer> running_timers_of(const Plugin& owner) const;
    void forget(const Plugin& owner) { by_owner_.erase(&owner); }

private:
    struct Entry {
        NamedTimer timer;
        std::shared_ptr<Timer> countdown;
    };

    [[nodiscard]] const Entry* find(const Plugin& owner, std::string_view name) const;
    [[nodiscard]] std::function<void()> bind_call(Plugin& owner, const NamedTimer& timer) const;
    void run_from(Plugin& owner, NamedTimer timer, double seconds_left);

    const PluginStore* store_;
    Activities* activities_;
    Timers* timers_;
    std::unordered_map<const Plugin*, std::map<std::string, Entry, std::less<>>> by_owner_;
};

}  // namespace tenon
