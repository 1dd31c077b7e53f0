// Waiting with a deadline, so that a test fails and says where, instead of hanging.
#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace tenon::testing {

/// Enough for a project's first build on a busy machine, and less than CTest allows a whole test.
inline constexpr std::chrono::seconds wait_limit{120};

/// Asks `condition` until it holds. Returns false if it still does not after wait_limit.
[[nodiscard]] inline bool wait_until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + wait_limit;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::microseconds{200});
    }
    return true;
}

}  // namespace tenon::testing
