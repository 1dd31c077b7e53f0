// Waiting with a deadline, so that a test fails and says where, instead of hanging.
#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace tenon::testing {

/// Long enough for a project's first build on a busy machine, and shorter than CTest's timeout for a test.
inline constexpr std::chrono::seconds wait_limit{120};

/// Polls `condition` until it is true. Returns false if it is still false after wait_limit.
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
