// Tells a call that will never return from one that waits for work on another thread or in another program.
#pragma once

#include <cstdint>

namespace tenon::os {

enum class ThreadState : std::uint8_t {
    running,
    waiting_for_ever,  ///< For a lock, a condition or another thread, with no time limit.
    other,
};

/// Of a thread of this process. It does not allocate.
[[nodiscard]] ThreadState state_of_thread(int id);

/// That all threads of this process have used.
[[nodiscard]] double processor_seconds();

}  // namespace tenon::os
