// Helps to distinguish a deadlocked call from one that is waiting for work on another thread or in another
// program.
#pragma once

#include <cstdint>

namespace tenon::os {

enum class ThreadState : std::uint8_t {
    running,
    waiting_for_ever,  ///< Waiting for a lock, a condition variable or a thread, with no timeout.
    other,
};

/// Returns the state of a thread of this process. Does not allocate.
[[nodiscard]] ThreadState state_of_thread(int id);

/// Returns the total CPU time that all threads of this process have used.
[[nodiscard]] double processor_seconds();

}  // namespace tenon::os
