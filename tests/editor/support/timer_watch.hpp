// Tells whether Qt still has timers to fire, so that a test need not wait a fixed time to find out.
#pragma once

namespace tenon::testing {

/// Knows every QObject that is created while it exists, so create it before the window.
/// There can be only one at a time.
class TimerWatch {
public:
    TimerWatch();
    TimerWatch(const TimerWatch&) = delete;
    TimerWatch& operator=(const TimerWatch&) = delete;
    ~TimerWatch();

    /// How many timers of those objects are running on this thread.
    [[nodiscard]] int running() const;
};

}  // namespace tenon::testing
