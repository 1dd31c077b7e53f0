// Tells whether Qt still has timers to fire, so that a test need not wait a fixed time to find out.
#pragma once

namespace tenon::testing {

/// Tracks every QObject that is created while it exists, so create it before the window. Only one TimerWatch
/// can exist at a time.
class TimerWatch {
public:
    TimerWatch();
    TimerWatch(const TimerWatch&) = delete;
    TimerWatch& operator=(const TimerWatch&) = delete;
    ~TimerWatch();

    /// Returns how many timers of the tracked objects are running on this thread.
    [[nodiscard]] int running() const;
};

}  // namespace tenon::testing
