// Ends endless loops. A thread looks at the guarded calls a few times a second. It counts its looks and not
// the time, so a process that was stopped or suspended meanwhile is not blamed for that.
#include "base/os/guard_stack.hpp"

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <mutex>
#include <span>
#include <thread>

namespace tenon::os {
namespace {

/// The pages of a library's code. The list only grows, so a signal handler can walk it.
struct WatchedCode {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
    const WatchedCode* next = nullptr;
};

struct Watch {
    std::atomic<const WatchedCode*> code = nullptr;
    std::atomic<const GuardStack*> stack = nullptr;
    std::atomic<double> limit = 5;

    // The call that is overdue, by its depth from 1, and whether it was found in watched code once already.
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

class Watchdog {
public:
    [[noreturn]] void run(const GuardStack& stack) {
        while (true) {
            const double limit = watch.limit;
            const double interval = limit > 0 ? std::clamp(limit / 10, 0.005, 0.25) : 0.25;
            std::this_thread::sleep_for(std::chrono::duration<double>{interval});
            const std::size_t overdue = look(stack, limit > 0 ? std::ceil(limit / interval) : HUGE_VAL);
            if (overdue > 0 && is_being_debugged()) {
                seen_ = {};
            } else if (overdue > 0) {
                set_trap(overdue);
            }
        }
    }

private:
    struct Seen {
        std::uint64_t serial = 0;
        std::size_t progress = 0;
        double looks = 0;
    };

    /// The depth of the innermost call that has been under way for that many looks, or 0.
    std::size_t look(const GuardStack& stack, double looks_allowed) {
        std::size_t overdue = 0;
        for (std::size_t index = 0, depth = stack.depth; index < depth; ++index) {
            const Seen now{.serial = stack.levels[index].serial, .progress = stack.levels[index].progress};
            Seen& seen = seen_[index];
            if (seen.serial != now.serial || seen.progress != now.progress) {
                seen = now;
            } else if (++seen.looks >= looks_allowed) {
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
};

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

Trap spring_trap(const GuardStack* stack, std::uintptr_t address) {
    const WatchedCode* code = watch.code;
    while (code != nullptr && (address < code->begin || address >= code->end)) {
        code = code->next;
    }
    if (code == nullptr) {
        return Trap::none;
    }
    if (stack != watch.stack) {  // Another thread waits its turn, unless the watched one never comes.
        ::usleep(20'000);
    }
    set_executable(true);
    const std::size_t depth = stack == watch.stack ? stack->depth.load() : 0;
    if (depth == 0 || depth != watch.suspect_depth ||
        stack->levels[depth - 1].serial != watch.suspect_serial ||
        stack->levels[depth - 1].progress != watch.suspect_progress) {
        return Trap::resume;
    }
    // The time may have gone on one long call into the engine, so only the second trap counts.
    return watch.warned.exchange(true) ? Trap::endless : Trap::resume;
}

void watch_for_endless_loops(const void* address) {
    static std::mutex adding;
    const std::scoped_lock lock{adding};
    const GuardStack& stack = this_guard_stack();
    ::dl_iterate_phdr(add_code_of, const_cast<void*>(address));
    if (watch.stack == nullptr) {
        watch.stack = &stack;
        std::thread{[&stack] { Watchdog{}.run(stack); }}.detach();
    }
}

void set_loop_limit(double seconds) {
    watch.limit = seconds;
}

double loop_limit() {
    return watch.limit;
}

}  // namespace tenon::os
