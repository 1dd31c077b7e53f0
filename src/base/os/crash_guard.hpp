// Survives a crash or an endless loop in a call, by jumping out of it. Nothing on the way is destroyed, so
// what the call had locked stays locked and what it had allocated leaks. Under a debugger the guard stands
// aside.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tenon::os {

/// How far a guarded loop has come. While this changes, the call is not taken for an endless loop.
using Progress = std::atomic<std::size_t>;

struct Crash {
    std::string cause;                  ///< Such as "used a null pointer".
    std::vector<std::uintptr_t> stack;  ///< An address within each call under way, innermost first.
    std::size_t progress = 0;
};

/// Empty if `function` returned. It must not throw. Guards nest, and the innermost catches. Arming one costs
/// as much as a few calls do, so put it around a loop and not inside.
[[nodiscard]] std::optional<Crash> catch_crashes(void (*function)(void* context, Progress& progress),
                                                 void* context);

/// Lets an endless loop be ended while it runs in the library that holds this address. It is never ended in
/// the engine or the C library, which it would leave half way through something. Only the first thread that
/// calls this is watched.
void watch_for_endless_loops(const void* address);

/// How long one call may take before it counts as endless; 0 for ever. It holds for the whole process.
void set_loop_limit(double seconds);

/// Ends the guarded call under way once the limit has passed from now, wherever it is by then. Only for a
/// process that has one thread and is about to end.
void end_call_after_loop_limit();

}  // namespace tenon::os
