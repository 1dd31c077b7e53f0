#include "base/os/faults/crash_guard.hpp"

#include "base/os/descriptor.hpp"
#include "base/os/faults/fatal_fault.hpp"
#include "base/os/faults/guard_stack.hpp"
#include "base/os/faults/stack_trace.hpp"

#include <tenon/text.hpp>

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <ucontext.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <csignal>
#include <ctime>
#include <exception>
#include <span>

namespace tenon::os {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

enum class Cause : std::uint8_t { null, address, overflow, division, instruction, abort, loop };

/// The signal handler must not allocate, so it stores the details of a crash here.
struct GuardedThread : GuardStack {
    Cause cause = Cause::address;
    std::array<void*, 64> frames{};
    int frame_count = 0;
    std::uintptr_t instruction = 0;
    bool unwinding = false;
    bool testing_heap = false;
    std::array<char, 200> exception{};  ///< The message of the exception that caused std::terminate.
};

// With this TLS model, accessing the variable from a signal handler does not allocate.
[[gnu::tls_model("initial-exec")]] thread_local GuardedThread* guarded_thread = nullptr;

std::array<struct sigaction, fatal_signals.size()> former_actions;

Cause cause_of(int signal, std::uintptr_t address, std::uintptr_t stack_pointer) {
    constexpr std::uintptr_t near = 0x10000;
    switch (signal) {
    case SIGFPE:
        return Cause::division;
    case SIGILL:
        return Cause::instruction;
    case SIGABRT:
        return Cause::abort;
    case SIGALRM:
        return Cause::loop;
    default:
        break;
    }
    if (address < near) {
        return Cause::null;
    }
    return address + near > stack_pointer && address < stack_pointer + (16 * near) ? Cause::overflow
                                                                                   : Cause::address;
}

/// Restores the previous signal action. When the handler returns, the instruction faults again and that
/// action handles it.
void restore_previous_action(int signal, const siginfo_t& info) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(fatal_signals, signal) - fatal_signals.begin());
    ::sigaction(signal, &former_actions[index], nullptr);
    if (info.si_code <= 0) {  // A signal that was sent, not caused by an instruction, does not repeat.
        static_cast<void>(std::raise(signal));
    }
}

constexpr std::string_view heap_damage =
    "corrupted the heap (for example, by a buffer overflow or a double free)";

/// Points to the message that the C library printed before it aborted. The buffer holds its size, then the
/// text.
const char* const* abort_message = nullptr;

/// Apart from failed assertions, the C library only aborts when it detects memory corruption.
bool aborted_for_damage() {
    return abort_message != nullptr && *abort_message != nullptr &&
           !std::string_view{*abort_message + sizeof(unsigned)}.contains("Assertion `");
}

/// A crash inside `malloc` leaves the heap locked, and the next allocation would block forever.
void end_unless_heap_works(GuardedThread& thread) {
    static std::atomic<const GuardStack*> tested;
    tested = &thread;
    struct sigaction action{};
    struct sigaction former{};
    action.sa_handler = [](int /*signal*/) { end_for_fatal_fault(tested, heap_damage); };
    ::sigaction(SIGALRM, &action, &former);
    constexpr unsigned patience_seconds = 3;
    const unsigned former_alarm = ::alarm(patience_seconds);
    thread.testing_heap = true;

    constexpr std::size_t uncached_size = 4096;  // Smaller blocks come from a cache that has no lock.
    void* volatile block = ::operator new(uncached_size, std::nothrow);
    ::operator delete(block);

    thread.testing_heap = false;
    ::alarm(former_alarm);
    ::sigaction(SIGALRM, &former, nullptr);
}

void on_fatal_signal(int signal, siginfo_t* info, void* context) {
    GuardedThread* const thread = guarded_thread;
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    const greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
    // The "instruction fetch" bit of the CPU's page fault error code.
    constexpr greg_t while_fetching = 0x10;
    const bool could_be_trap =
        signal == SIGSEGV && info->si_code == SEGV_ACCERR && (registers[REG_ERR] & while_fetching) != 0;
    const TrapResult trap = could_be_trap ? handle_loop_trap(thread, address) : TrapResult::none;
    if (trap == TrapResult::resume) {
        return;
    }
    const bool from_outside = info->si_code <= 0 && info->si_pid != ::getpid();
    const bool is_guarded = thread != nullptr && thread->depth > 0;
    if (from_outside || is_being_debugged() || (!is_guarded && !restarts_after_fatal_fault())) {
        restore_previous_action(signal, *info);
        return;
    }
    if (!is_guarded) {
        end_for_fatal_fault(nullptr, "may have corrupted memory or crashed on its own thread");
    }
    if (thread->testing_heap || (signal == SIGABRT && aborted_for_damage())) {
        end_for_fatal_fault(thread, heap_damage);
    }
    if (!std::exchange(thread->unwinding, true)) {  // A corrupt stack can crash the unwinder too.
        const auto stack_pointer = static_cast<std::uintptr_t>(registers[REG_RSP]);
        thread->cause = trap == TrapResult::endless ? Cause::loop : cause_of(signal, address, stack_pointer);
        if (signal == SIGSEGV && info->si_code == SI_KERNEL) {  // This kind of fault reports no address.
            thread->cause = Cause::address;
        }
        thread->instruction = static_cast<std::uintptr_t>(registers[REG_RIP]);
        if (thread->instruction == 0) {  // A call through a null pointer. Use the return address instead.
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the register holds an address
            thread->instruction = *reinterpret_cast<const std::uintptr_t*>(stack_pointer) - 1;
        }
        thread->frame_count = 0;
        thread->frame_count = ::backtrace(thread->frames.data(), static_cast<int>(thread->frames.size()));
    }
    thread->unwinding = false;
    end_unless_heap_works(*thread);
    siglongjmp(*thread->levels[thread->depth - 1].landing, 1);
}

std::terminate_handler former_terminate = nullptr;

/// Returns the message of the current exception, or an empty string if there is none or it is not a
/// std::exception.
std::string_view exception_text() {
    try {
        if (const std::exception_ptr thrown = std::current_exception()) {
            std::rethrow_exception(thrown);
        }
    } catch (const std::exception& exception) {
        return exception.what();  // The exception stays alive, because it is still being handled.
    } catch (...) {               // NOLINT(bugprone-empty-catch): it has no message
    }
    return {};
}

/// Ends the process with a fatal fault if the project's code is on the call stack. Otherwise returns.
void end_if_plugin_threw() {
    std::array<void*, 64> frames{};
    const auto count = static_cast<std::size_t>(::backtrace(frames.data(), static_cast<int>(frames.size())));
    std::vector<std::uintptr_t> own;
    for (void* frame : std::span{frames}.first(count)) {
        if (const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(frame) - 1;
            is_watched_code(address)) {
            own.push_back(address);
        }
    }
    if (own.empty()) {
        return;
    }
    std::string place;
    for (const StackFrame& frame : resolve_stack(own)) {
        if (place.empty() && frame.line > 0 && !frame.file.native().contains("include/c++/")) {
            place = concat(", at ", frame.function, " (", frame.file.native(), ':', frame.line, ')');
        }
    }
    end_for_fatal_fault(nullptr,
                        concat("threw ", exception_text().empty() ? "an exception" : quote(exception_text()),
                               " on its own thread", place));
}

[[noreturn]] void on_terminate() {
    if (guarded_thread == nullptr || guarded_thread->depth == 0) {
        if (!is_being_debugged()) {
            end_if_plugin_threw();
        }
        former_terminate();
    } else {
        guarded_thread->exception = {};
        exception_text().copy(guarded_thread->exception.data(), guarded_thread->exception.size() - 1);
    }
    std::abort();
}

bool install_handlers() {
    former_terminate = std::set_terminate(on_terminate);
    abort_message = static_cast<const char* const*>(::dlsym(RTLD_DEFAULT, "__abort_msg"));
    std::array<void*, 1> frame{};
    ::backtrace(frame.data(), 1);  // The first call loads a library, which a signal handler must not do.

    // Without SA_NODEFER, each guard would have to save the signal mask, which costs a system call.
    struct sigaction action{};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
        ::sigaction(fatal_signals[index], &action, &former_actions[index]);
    }
    return true;
}

/// Also gives the thread an alternate signal stack, so that the handler can run after a stack overflow.
GuardedThread* prepare_thread() {
    [[maybe_unused]] static const bool installed = install_handlers();
    constexpr std::size_t stack_size = std::size_t{256} << 10U;
    void* memory = ::mmap(nullptr, stack_size + sizeof(GuardedThread), PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw std::bad_alloc{};
    }
    if (stack_t present{}; ::sigaltstack(nullptr, &present) == 0 && present.ss_flags == SS_DISABLE) {
        const stack_t stack{.ss_sp = memory, .ss_size = stack_size};
        ::sigaltstack(&stack, nullptr);
    }
    return ::new (static_cast<std::byte*>(memory) + stack_size) GuardedThread;
}

std::string text_of(Cause cause) {
    switch (cause) {
    case Cause::null:
        return "used a null pointer";
    case Cause::address:
        return "crashed with a segmentation fault";
    case Cause::overflow:
        return "overflowed the stack";
    case Cause::division:
        return "divided by zero";
    case Cause::instruction:
        return "executed an illegal instruction (undefined behaviour)";
    case Cause::abort:
        return "aborted";
    case Cause::loop:
        break;
    }
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), loop_limit()).ptr;
    return "looped for over " + std::string{digits.data(), end} + " s";
}

[[gnu::cold]] Crash describe(GuardedThread& thread, std::size_t progress) {
    Crash crash{.cause = text_of(thread.cause), .stack = {thread.instruction}, .progress = progress};
    if (const auto said = std::exchange(thread.exception, {}); said.front() != 0) {
        crash.cause = concat("threw ", quote(said.data()), " where nothing can catch it");
    }
    bool past_handler = false;
    for (void* frame : std::span{thread.frames}.first(static_cast<std::size_t>(thread.frame_count))) {
        const auto address = reinterpret_cast<std::uintptr_t>(frame);
        if (past_handler) {
            crash.stack.push_back(address - 1);  // A return address may belong to the next line.
        }
        past_handler = past_handler || address == thread.instruction;
    }
    return crash;
}

}  // namespace

GuardStack& this_guard_stack() {
    if (guarded_thread == nullptr) {
        guarded_thread = prepare_thread();
    }
    return *guarded_thread;
}

std::optional<Crash> catch_crashes(void (*function)(void*, Progress&), void* context,
                                   const GuardedCode* suspect) {
    constexpr auto relaxed = std::memory_order_relaxed;
    auto& thread = static_cast<GuardedThread&>(this_guard_stack());
    const std::size_t depth = thread.depth.load(relaxed);
    if (depth == GuardStack::capacity) {
        Progress unwatched = 0;
        function(context, unwatched);
        return std::nullopt;
    }
    GuardLevel& level = thread.levels[depth];
    sigjmp_buf landing;
    level.landing = &landing;
    level.serial.store(level.serial.load(relaxed) + 1, relaxed);
    level.progress.store(0, relaxed);
    level.suspect.store(suspect, relaxed);
    if (sigsetjmp(landing, 0) != 0) {
        thread.depth.store(depth, relaxed);
        return describe(thread, level.progress.load(relaxed));
    }
    thread.depth.store(depth + 1, std::memory_order_release);
    function(context, level.progress);
    thread.depth.store(depth, relaxed);
    return std::nullopt;
}

void end_guarded_call_fatally(std::string_view cause) {
    if (guarded_thread != nullptr && guarded_thread->depth > 0) {
        end_for_fatal_fault(guarded_thread, cause);
    }
}

ThreadLoopLimit::ThreadLoopLimit() {
    if (loop_limit() <= 0) {
        return;
    }
    struct sigaction action{};
    action.sa_sigaction = [](int /*signal*/, siginfo_t* /*info*/, void* context) {
        const greg_t instruction = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
        if (guarded_thread != nullptr && guarded_thread->depth > 0 && !guarded_thread->unwinding &&
            is_watched_code(static_cast<std::uintptr_t>(instruction)) && !is_being_debugged()) {
            siginfo_t from_kernel{};
            from_kernel.si_code = SI_KERNEL;
            on_fatal_signal(SIGALRM, &from_kernel, context);
        }
    };
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART;
    ::sigaction(SIGVTALRM, &action, nullptr);

    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = SIGVTALRM;
    event._sigev_un._tid = ::gettid();
    if (timer_t timer{}; ::timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0) {
        constexpr long second = 1'000'000'000;
        const long limit = std::lround(std::min(loop_limit(), 1e9) * second);
        const itimerspec times{.it_interval = {.tv_sec = 0, .tv_nsec = second / 100},
                               .it_value = {.tv_sec = limit / second, .tv_nsec = limit % second}};
        ::timer_settime(timer, 0, &times, nullptr);
        timer_ = timer;
    }
}

ThreadLoopLimit::~ThreadLoopLimit() {
    if (timer_) {
        ::timer_delete(*timer_);
    }
}

void end_call_after_loop_limit() {
    struct sigaction action{};
    action.sa_sigaction = [](int signal, siginfo_t* info, void* context) {
        if (guarded_thread != nullptr && guarded_thread->depth > 0 && !is_being_debugged()) {
            on_fatal_signal(signal, info, context);
        }
    };
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    ::sigaction(SIGALRM, &action, nullptr);
    ::alarm(static_cast<unsigned>(std::ceil(loop_limit())));
}

bool is_being_debugged() {
    std::array<char, 2048> status{};
    const Descriptor file{::open("/proc/self/status", O_RDONLY | O_CLOEXEC)};
    const ssize_t size = ::read(file.get(), status.data(), status.size());
    const std::string_view text{status.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
    return text.contains("\nTracerPid:") && !text.contains("\nTracerPid:\t0\n");
}

}  // namespace tenon::os
