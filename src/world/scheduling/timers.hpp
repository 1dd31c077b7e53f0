// A world's timers, and the delays and conditions that tasks wait for. They are sorted by the time at which
// they are due, so a frame looks at only those that are.
#pragma once

#include "world/calls/plugin_calls.hpp"
#include "world/scheduling/activities.hpp"

#include <array>
#include <functional>
#include <optional>

namespace tenon {

class Timers;

/// What a timer counts.
enum class TimerClock : std::uint8_t { game_seconds, real_seconds, game_frames, real_frames, fixed_steps };

[[nodiscard]] inline TimerClock seconds_of(Timing timing) {
    return timing == Timing::game ? TimerClock::game_seconds : TimerClock::real_seconds;
}

struct TimerSettings {
    TimerClock clock = TimerClock::game_seconds;
    double delay = 0;
    /// If this is set, the timer repeats. A period under a millisecond means once in each frame.
    std::optional<double> period;
    std::function<void()> function;  ///< May be empty.
    std::function<bool()> until;     ///< If this is set, a timer that repeats ends when it returns true.
    bool is_named = false;
};

class Timer final : public Activity {
public:
    /// The timer is first due after `time_left`.
    Timer(Timers& timers, TimerSettings how, double time_left);

    using Activity::shared;

    [[nodiscard]] double time_left() const;

    const TimerSettings settings;

private:
    friend class Timers;

    void resume() override;
    void suspend() override;
    void postpone(double time_left);

    Timers* timers_;
    bool is_queued_ = false;
    double due_ = 0;  // The reading of the clock if the timer is queued, and otherwise the time left.
};

class Timers {
public:
    Timers(Activities& activities, PluginCalls& calls) : activities_(&activities), calls_(&calls) {}

    Subscription start(Plugin& owner, TimerSettings settings, std::shared_ptr<Activity> parent = {});

    /// Starts a timer that is already partly over. If `id` is given, the timer keeps that id.
    std::shared_ptr<Timer> resume(Plugin& owner, TimerSettings settings, double time_left,
                                  Subscription id = {});

    using Due = std::vector<std::shared_ptr<Timer>>;

    // These advance the clocks, and return the timers that are due. A clock that stands still has none.

    [[nodiscard]] Due advance(double game_seconds, double real_seconds);
    [[nodiscard]] Due advance_fixed_step();

    /// Runs the timers, earliest first.
    void run(Due due);

    void end_frame();

    [[nodiscard]] bool any_running() const;

private:
    friend class Timer;

    struct Clock {
        double now = 0;
        std::map<std::pair<double, Subscription>, Timer*> queue;
    };

    [[nodiscard]] Clock& clock(TimerClock which) { return clocks_[std::to_underlying(which)]; }
    void collect_due(TimerClock which, Due& due);
    void run_one(Timer& timer);

    Activities* activities_;
    PluginCalls* calls_;
    std::array<Clock, 5> clocks_;
    bool is_game_frame_ = false;  // Whether game time has advanced in this frame.
};

}  // namespace tenon
