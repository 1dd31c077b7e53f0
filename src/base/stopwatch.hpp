// Measures time on the clock, for statistics. Nothing that is simulated may depend on it.
#pragma once

#include <chrono>
#include <utility>

namespace tenon {

class Stopwatch {
public:
    /// Seconds since it was made, or since the last call.
    double lap() {
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double>{now - std::exchange(last_, now)}.count();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
};

}  // namespace tenon
