// The stack of guarded calls on one thread. It is shared by the signal handler and the watchdog.
#pragma once

#include "base/os/faults/crash_guard.hpp"

#include <array>
#include <csetjmp>

namespace tenon::os {

struct GuardLevel {
    sigjmp_buf* landing = nullptr;
    std::atomic<std::uint64_t> serial = 0;  ///< Incremented for each call.
    Progress progress = 0;
    std::atomic<const GuardedCode*> suspect = nullptr;
};

struct GuardStack {
    /// Crashes in calls that are nested deeper than this are caught by the last level.
    static constexpr std::size_t capacity = 512;

    std::array<GuardLevel, capacity> levels;
    std::atomic<std::size_t> depth = 0;
};

/// Returns this thread's stack, which is created on first use and never freed.
[[nodiscard]] GuardStack& this_guard_stack();

/// How the watchdog classifies a fault at an address. To stop a loop, the watchdog removes the execute
/// permission from the watched libraries, so that the next instruction in one of them faults.
/// handle_loop_trap() is safe to call in a signal handler.
enum class TrapResult : std::uint8_t { none, resume, endless };
[[nodiscard]] TrapResult handle_loop_trap(const GuardStack* stack, std::uintptr_t address);

/// Returns whether the address is in a library that was passed to watch_for_endless_loops().
[[nodiscard]] bool is_watched_code(std::uintptr_t address);

/// Safe to call in a signal handler.
[[nodiscard]] bool is_being_debugged();

}  // namespace tenon::os
