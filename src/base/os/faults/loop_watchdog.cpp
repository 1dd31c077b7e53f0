// Ends infinite loops and deadlocks. A watchdog thread polls the guarded calls a few times per second. It
// counts polls instead of elapsed time, so that time spent stopped or suspended does not count against a
// call.
#include "base/os/faults/fatal_fault.hpp"
#include "base/os/faults/guard_stack.hpp"
#include "base/os/faults/thread_state.hpp"

#include <execinfo.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <mutex>
#include <span>
#include <thread>

namespace tenon::os {
namespace {

/// The memory pages of a library's code. The list only grows, so a signal handler can safely traverse it.
struct WatchedCode {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
    const WatchedCode* next = nullptr;
};

struct Watch {
    std::atomic<const WatchedCode*> code = nullptr;
    std::atomic<const GuardStack*> stack = nullptr;
    std::atomic<double> limit = 5;
    std::atomic<bool> restarts = false;

    // The call that is over the limit (its depth counts from 1), and whether it has already been trapped once
    // in watched code.
    std::atomic<std::size_t> suspect_depth = 0;
    std::atomic<std::uint64_t> suspect_serial = 0;
    std::atomic<std::size_t> suspect_progress = 0;
    std::atomic<bool> warned = false;
};

constinit Watch watch;

void set_executable(bool executable) {
    for (const WatchedCode* code = watch.code; code != nullptr; code = code->next) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
        ::mprotect(reinterpret_cast<void*>(code->begin), code->end - code->begin,
                   PROT_READ | (executable ? PROT_EXEC : 0));
    }
}

/// Ends the process if a call is stuck in code where it cannot be trapped.
class StuckCallWatch {
public:
    explicit StuckCallWatch(int thread) : thread_(thread) {}

    /// Called on each poll that finds the innermost call over the limit.
    void check(const GuardStack& stack, std::size_t depth, double interval) {
        const GuardLevel& level = stack.levels[depth - 1];
        const Call call{.depth = depth,
                        .serial = level.serial,
                        .progress = level.progress,
                        .inner_serial = depth < GuardStack::capacity ? stack.levels[depth].serial.load() : 0,
                        .state = state_of_thread(thread_)};
        const double used = processor_seconds();
        const bool others_work = used - std::exchange(used_, used) > interval / 4;
        const bool is_deadlocked = call.state == ThreadState::waiting_for_ever && !others_work;
        const bool stays = std::exchange(call_, call) == call;
        seconds_ = stays && (is_deadlocked || call.state == ThreadState::running) ? seconds_ + interval : 0;

        // A scripting language stops its own loops after 5 s, unless they are inside its C library.
        constexpr double script_patience = 6;
        if (is_deadlocked && seconds_ >= std::max(watch.limit.load(), 1.0)) {
            end_for_fatal_fault(&stack, "waited forever for a lock or a thread (a deadlock)");
        }
        if (const GuardedCode* suspect = level.suspect; !is_deadlocked && seconds_ >= script_patience &&
                                                        suspect != nullptr &&
                                                        suspect->name(call.progress).is_script) {
            end_for_fatal_fault(&stack, "got stuck in an infinite loop inside a library function");
        }
    }

private:
    struct Call {
        std::size_t depth = 0;
        std::uint64_t serial = 0;
        std::size_t progress = 0;
        std::uint64_t inner_serial = 0;
        ThreadState state = ThreadState::other;

        bool operator==(const Call&) const = default;
    };

    int thread_;
    Call call_;
    double used_ = 0;
    double seconds_ = 0;
};

class Watchdog {
public:
    explicit Watchdog(int thread) : stuck_calls_(thread) {}

    [[noreturn]] void run(const GuardStack& stack) {
        while (true) {
            const double limit = watch.limit;
            const double interval = limit > 0 ? std::clamp(limit / 10, 0.005, 0.25) : 0.25;
            std::this_thread::sleep_for(std::chrono::duration<double>{interval});
            if (watch.restarts.exchange(false)) {
                seen_ = {};
            }
            const std::size_t overdue =
                find_overdue(stack, limit > 0 ? std::ceil(limit / interval) : HUGE_VAL);
            if (overdue > 0 && is_being_debugged()) {
                seen_ = {};
            } else if (overdue > 0) {
                set_trap(overdue);
                if (overdue == stack.depth) {
                    stuck_calls_.check(stack, overdue, interval);
                }
            }
        }
    }

private:
    struct Seen {
        std::uint64_t serial = 0;
        std::size_t progress = 0;
        double polls = 0;
    };

    /// Returns the depth of the innermost call that has made no progress for `polls_allowed` polls, or 0 if
    /// there is none.
    std::size_t find_overdue(const GuardStack& stack, double polls_allowed) {
        std::size_t overdue = 0;
        for (std::size_t index = 0, depth = stack.depth; index < depth; ++index) {
            const Seen now{.serial = stack.levels[index].serial, .progress = stack.levels[index].progress};
            Seen& seen = seen_[index];
            if (seen.serial != now.serial || seen.progress != now.progress) {
                seen = now;
            } else if (++seen.polls >= polls_allowed) {
                overdue = index + 1;
            }
        }
        return overdue;
    }

    void set_trap(std::size_t depth) {
        const Seen& seen = seen_[depth - 1];
        if (watch.suspect_depth != depth || watch.suspect_serial != seen.serial ||
            watch.suspect_progress != seen.progress) {
            watch.warned = false;
            watch.suspect_serial = seen.serial;
            watch.suspect_progress = seen.progress;
            watch.suspect_depth = depth;
        }
        set_executable(false);
    }

    std::array<Seen, GuardStack::capacity> seen_{};
    StuckCallWatch stuck_calls_;
};

/// A child process that a plugin forks has a different id, and is allowed to exit.
const pid_t watched_process = ::getpid();

void end_if_plugin_exits() {
    if (::getpid() != watched_process) {
        return;
    }
    end_guarded_call_fatally("called exit");
    std::array<void*, 16> frames{};
    const auto count = static_cast<std::size_t>(::backtrace(frames.data(), static_cast<int>(frames.size())));
    const auto is_plugins = [](void* frame) {
        return is_watched_code(reinterpret_cast<std::uintptr_t>(frame) - 1);
    };
    if (::gettid() != ::getpid() && std::ranges::any_of(std::span{frames}.first(count), is_plugins)) {
        end_for_fatal_fault(nullptr, "called exit on its own thread");
    }
}

int add_code_of(dl_phdr_info* library, std::size_t /*size*/, void* wanted) {
    const auto page = static_cast<std::uintptr_t>(::getpagesize());
    const std::span segments{library->dlpi_phdr, library->dlpi_phnum};
    const auto holds_address = [&](const ElfW(Phdr) & segment) {
        return segment.p_type == PT_LOAD &&
               reinterpret_cast<std::uintptr_t>(wanted) - library->dlpi_addr - segment.p_vaddr <
                   segment.p_memsz;
    };
    if (std::ranges::none_of(segments, holds_address)) {
        return 0;
    }
    for (const ElfW(Phdr) & segment : segments) {
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) {
            const std::uintptr_t begin = library->dlpi_addr + segment.p_vaddr;
            watch.code = new WatchedCode{
                .begin = begin - (begin % page), .end = begin + segment.p_memsz, .next = watch.code};
        }
    }
    return 1;
}

}  // namespace

bool is_watched_code(std::uintptr_t address) {
    const WatchedCode* code = watch.code;
    while (code != nullptr && (address < code->begin || address >= code->end)) {
        code = code->next;
    }
    return code != nullptr;
}

TrapResult handle_loop_trap(const GuardStack* stack, std::uintptr_t address) {
    if (!is_watched_code(address)) {
        return TrapResult::none;
    }
    // Other threads wait briefly, so that the watched thread can hit the trap first.
    if (stack != watch.stack) {
        ::usleep(20'000);
    }
    set_executable(true);
    const std::size_t depth = stack == watch.stack ? stack->depth.load() : 0;
    if (depth == 0 || depth != watch.suspect_depth ||
        stack->levels[depth - 1].serial != watch.suspect_serial ||
        stack->levels[depth - 1].progress != watch.suspect_progress) {
        return TrapResult::resume;
    }
    // The time may have been spent in one long call into the engine, so only the second trap counts.
    return watch.warned.exchange(true) ? TrapResult::endless : TrapResult::resume;
}

void watch_for_endless_loops(const void* address) {
    static std::mutex adding;
    const std::scoped_lock lock{adding};
    ::dl_iterate_phdr(add_code_of, const_cast<void*>(address));
    watch_guarded_calls();

    // Registered after the library's static variables were constructed, so that it runs before their
    // destructors.
    static_cast<void>(std::atexit(end_if_plugin_exits));
    static_cast<void>(std::at_quick_exit(end_if_plugin_exits));
}

void watch_guarded_calls() {
    const GuardStack& stack = this_guard_stack();
    if (const GuardStack* none = nullptr; watch.stack.compare_exchange_strong(none, &stack)) {
        std::thread{[&stack, thread = ::gettid()] { Watchdog{thread}.run(stack); }}.detach();
    }
}

void set_loop_limit(double seconds) {
    watch.limit = seconds;
}

void restart_loop_limit() {
    watch.restarts = true;
}

double loop_limit() {
    return watch.limit;
}

}  // namespace tenon::os
