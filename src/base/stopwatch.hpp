// Measures real time, for statistics. The simulation must not depend on it.
#pragma once

#include <chrono>
#include <utility>

namespace tenon {

class Stopwatch {
public:
    /// Returns the seconds since the last call, or since construction for the first call.
    double lap() {
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double>{now - std::exchange(last_, now)}.count();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
};

}  // namespace tenon
