// Recovers from a crash or an infinite loop in a call by jumping out of the call. No destructors run, so the
// call's locks stay locked and its allocations leak. The guard is inactive under a debugger. Faults that it
// cannot recover from are handled in fatal_fault.hpp.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon::os {

/// The position of a guarded loop. As long as this value changes, the call is not treated as an infinite
/// loop.
using Progress = std::atomic<std::size_t>;

struct Crash {
    std::string cause;                  ///< For example, "used a null pointer".
    std::vector<std::uintptr_t> stack;  ///< The call stack: one address per frame, innermost first.
    std::size_t progress = 0;
};

struct GuardedCodeName {
    std::string_view entity;
    std::string_view type;
    std::string_view callback;
    bool is_script = false;
};

/// Identifies the code that a guard is running, for the message if a fault ends the process.
class GuardedCode {
public:
    /// May be called from a signal handler or another thread, so it must not allocate.
    [[nodiscard]] virtual GuardedCodeName name(std::size_t progress) const = 0;

protected:
    ~GuardedCode() = default;
};

/// Calls `function` and returns the crash, or nullopt if it returned normally. `function` must not throw.
/// Guards can be nested, and the innermost one catches the crash. A guard costs as much as a few function
/// calls, so put it around a loop, not inside.
[[nodiscard]] std::optional<Crash> catch_crashes(void (*function)(void* context, Progress& progress),
                                                 void* context, const GuardedCode* suspect = nullptr);

/// Calls end_for_fatal_fault() for this thread's current guarded call. Returns if there is no such call.
void end_guarded_call_fatally(std::string_view cause);

/// After this call, it is a fatal fault if a guarded call on this thread deadlocks or is stuck inside a
/// scripting language's runtime. Only the first thread that calls this function is watched.
void watch_guarded_calls();

/// Allows the watchdog to interrupt an infinite loop while it runs in the library that contains `address`. A
/// loop is never interrupted inside the engine or the C library, because that would leave their state
/// inconsistent. Calls to `exit`, and uncaught exceptions on the library's own threads, become fatal faults.
/// Also calls watch_guarded_calls().
void watch_for_endless_loops(const void* address);

/// Sets how long one call may run before it counts as an infinite loop. 0 means no limit. Applies to the
/// whole process.
void set_loop_limit(double seconds);
[[nodiscard]] double loop_limit();

/// Gives the watched thread's current calls the whole limit again. It can be called on any thread.
void restart_loop_limit();

/// Extends the loop limit to another thread, since the watchdog only watches one. While this object exists, a
/// guarded call on the thread that created it is interrupted once that thread has used loop_limit() seconds
/// of CPU time and is running watched code.
class ThreadLoopLimit {
public:
    ThreadLoopLimit();
    ThreadLoopLimit(const ThreadLoopLimit&) = delete;
    ThreadLoopLimit& operator=(const ThreadLoopLimit&) = delete;
    ~ThreadLoopLimit();

private:
    std::optional<void*> timer_;
};

/// Interrupts the current guarded call loop_limit() seconds from now, whatever code it is running then. Use
/// this only in a single-threaded process that is about to exit.
void end_call_after_loop_limit();

}  // namespace tenon::os
