// Survives a crash or an endless loop in a call, by jumping out of it. Nothing on the way is destroyed, so
// what the call had locked stays locked and what it had allocated leaks. Under a debugger the guard stands
// aside. A fault that cannot be survived goes to fatal_fault.hpp.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon::os {

/// How far a guarded loop has come. While this changes, the call is not taken for an endless loop.
using Progress = std::atomic<std::size_t>;

struct Crash {
    std::string cause;                  ///< Such as "used a null pointer".
    std::vector<std::uintptr_t> stack;  ///< An address within each call under way, innermost first.
    std::size_t progress = 0;
};

struct SuspectName {
    std::string_view entity;
    std::string_view type;
    std::string_view callback;
    bool is_script = false;
};

/// Names the code that a guard is running, in case of a fault that ends the process.
class Suspect {
public:
    /// It may be called from a signal handler or another thread, so it must not allocate.
    [[nodiscard]] virtual SuspectName name(std::size_t progress) const = 0;

protected:
    ~Suspect() = default;
};

/// Empty if `function` returned. It must not throw. Guards nest, and the innermost catches. Arming one costs
/// as much as a few calls do, so put it around a loop and not inside.
[[nodiscard]] std::optional<Crash> catch_crashes(void (*function)(void* context, Progress& progress),
                                                 void* context, const Suspect* suspect = nullptr);

/// As end_for_fatal_fault(), for the guarded call under way on this thread. Returns if there is none.
void end_guarded_call_fatally(std::string_view cause);

/// From now on it is a fatal fault if a guarded call on this thread deadlocks, or is stuck in a script
/// language's own code. Only the first thread that calls this is watched.
void watch_guarded_calls();

/// Lets an endless loop be ended while it runs in the library that holds this address. It is never ended in
/// the engine or the C library, which it would leave half way through something. A call to `exit`
/// and an exception on one of the library's own threads become fatal faults. It calls watch_guarded_calls().
void watch_for_endless_loops(const void* address);

/// How long one call may take before it counts as endless; 0 for ever. It holds for the whole process.
void set_loop_limit(double seconds);
[[nodiscard]] double loop_limit();

/// The watchdog watches one thread. While this exists, a guarded call on the thread that made it is ended
/// too, once that thread has used loop_limit() seconds of processor time and is found in watched code.
class ThreadLoopLimit {
public:
    ThreadLoopLimit();
    ThreadLoopLimit(const ThreadLoopLimit&) = delete;
    ThreadLoopLimit& operator=(const ThreadLoopLimit&) = delete;
    ~ThreadLoopLimit();

private:
    std::optional<void*> timer_;
};

/// Ends the guarded call under way once the limit has passed from now, wherever it is by then. Only for a
/// process that has one thread and is about to end.
void end_call_after_loop_limit();

}  // namespace tenon::os
