#include "base/os/faults/thread_state.hpp"

#include "base/os/descriptor.hpp"

#include <fcntl.h>
#include <sys/syscall.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <ranges>
#include <string_view>

namespace tenon::os {

ThreadState state_of_thread(int id) {
    std::array<char, 256> text{};
    static_cast<void>(std::snprintf(text.data(), text.size(), "/proc/self/task/%d/syscall", id));
    const Descriptor file{::open(text.data(), O_RDONLY | O_CLOEXEC)};
    const ssize_t size = ::read(file.get(), text.data(), text.size());
    const std::string_view line{text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
    if (line.starts_with("running")) {
        return ThreadState::running;
    }
    // The line has the system call's number, then its arguments. The fourth argument of futex is the timeout.
    static_assert(SYS_futex == 202);
    auto time_limit = line | std::views::split(' ') | std::views::drop(4);
    return line.starts_with("202 ") && !time_limit.empty() && std::string_view{time_limit.front()} == "0x0"
               ? ThreadState::waiting_for_ever
               : ThreadState::other;
}

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace tenon::os
