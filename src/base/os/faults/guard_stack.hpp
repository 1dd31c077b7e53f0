// The guarded calls under way on one thread, as the signal handler and the watchdog share them.
#pragma once

#include "base/os/faults/crash_guard.hpp"

#include <array>
#include <csetjmp>

namespace tenon::os {

struct GuardLevel {
    sigjmp_buf* landing = nullptr;
    std::atomic<std::uint64_t> serial = 0;  ///< Differs from one call to the next.
    Progress progress = 0;
    std::atomic<const Suspect*> suspect = nullptr;
};

struct GuardStack {
    /// Calls that nest deeper fall to the last of these.
    static constexpr std::size_t capacity = 512;

    std::array<GuardLevel, capacity> levels;
    std::atomic<std::size_t> depth = 0;
};

/// Made on first use, and never freed.
[[nodiscard]] GuardStack& this_guard_stack();

/// What the watchdog makes of a fault at that address. It traps a loop by taking the right to execute from
/// the watched libraries, so that the next instruction in one of them faults. Safe in a signal handler.
enum class Trap : std::uint8_t { none, resume, endless };
[[nodiscard]] Trap spring_trap(const GuardStack* stack, std::uintptr_t address);

/// Whether the address lies in a library that was given to watch_for_endless_loops().
[[nodiscard]] bool is_watched_code(std::uintptr_t address);

/// Safe in a signal handler.
[[nodiscard]] bool is_being_debugged();

}  // namespace tenon::os
