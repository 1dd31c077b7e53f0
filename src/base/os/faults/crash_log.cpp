#include "base/os/faults/crash_log.hpp"

#include "base/os/faults/stack_trace.hpp"

#include <tenon/text.hpp>

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <iostream>
#include <ranges>

namespace tenon::os {
namespace {

// Static data for the signal handler, which must not allocate.
constinit int crash_log = -1;
constinit std::array<char, 4200> crash_notice{};
constexpr std::size_t most_crash_frames = 64;
constinit std::array<void*, most_crash_frames> crash_frames{};
constinit std::array<std::array<char, 24>, most_crash_frames> crash_offsets{};
constinit std::array<const char*, (2 * most_crash_frames) + 3> describer_arguments{};

/// It is followed by a library and an offset for each frame.
constexpr const char* describe_flag = "--describe-stack";

void write_text(int descriptor, std::string_view text) {
    std::ignore = ::write(descriptor, text.data(), text.size());
}

/// Runs this program again, with the log as its output. Returns false if that failed.
bool log_frame_names(std::span<void* const> frames) {
    std::size_t count = 0;
    describer_arguments.at(count++) = "/proc/self/exe";
    describer_arguments.at(count++) = describe_flag;
    for (auto [frame, offset] : std::views::zip(frames, crash_offsets)) {
        if (Dl_info library{}; ::dladdr(frame, &library) != 0) {
            // All addresses but the first are return addresses, which may be on the line after their call.
            const std::ptrdiff_t back = count > 2 ? 1 : 0;
            std::to_chars(offset.begin(), offset.end() - 1,
                          static_cast<char*>(frame) - static_cast<char*>(library.dli_fbase) - back);
            // The loader knows the program only by the name that it was started with.
            describer_arguments.at(count++) =
                library.dli_fname == program_invocation_name ? describer_arguments[0] : library.dli_fname;
            describer_arguments.at(count++) = offset.data();
        }
    }
    const pid_t child = ::_Fork();  // Unlike fork(), it takes none of the heap's locks.
    if (child == 0) {
        ::dup2(crash_log, STDOUT_FILENO);
        ::alarm(20);
        ::execv(describer_arguments[0], const_cast<char* const*>(describer_arguments.data()));
        ::_exit(1);
    }
    int status = 1;
    return child > 0 && ::waitpid(child, &status, 0) == child && status == 0;
}

void log_crash(int signal) {
    const char* const cause = signal == SIGABRT  ? "it aborted"
                              : signal == SIGFPE ? "a division by zero"
                              : signal == SIGILL ? "an illegal instruction"
                                                 : "a segmentation fault";
    for (const std::string_view text : {"crashed: ", cause, "; stack trace:\n"}) {
        write_text(crash_log, text);
    }
    const int count = ::backtrace(crash_frames.data(), crash_frames.size());
    constexpr int own_frames = 2;  // This function, and the system's code that it returns to.
    if (count <= own_frames ||
        !log_frame_names({crash_frames.begin() + own_frames, crash_frames.begin() + count})) {
        ::backtrace_symbols_fd(crash_frames.data(), count, crash_log);
    }
    write_text(STDERR_FILENO, crash_notice.data());
    static_cast<void>(std::raise(signal));
}

}  // namespace

Result<> begin_crash_log(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    std::filesystem::rename(file, std::filesystem::path{file}.replace_extension(".previous.log"), ignored);
    crash_log = ::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    if (crash_log < 0) {
        return fail(concat("cannot create the crash log: ", std::generic_category().message(errno)), file);
    }
    concat("error: the game has crashed; ", file.native(), " has the stack trace\n")
        .copy(crash_notice.data(), crash_notice.size() - 1);
    ::backtrace(crash_frames.data(), 1);  // The first call loads a library, so make it outside the handler.

    struct sigaction action{};
    action.sa_handler = &log_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        ::sigaction(signal, &action, nullptr);
    }
    return {};
}

bool describe_stack_if_asked(std::span<char* const> arguments) {
    if (arguments.size() < 2 || std::string_view{arguments[1]} != describe_flag) {
        return false;
    }
    for (std::size_t at = 2; at + 1 < arguments.size(); at += 2) {
        const std::filesystem::path library = std::filesystem::weakly_canonical(arguments[at]);
        for (const StackFrame& frame :
             resolve_in_file(library, std::strtoull(arguments[at + 1], nullptr, 10))) {
            std::cout << "    at " << (frame.function.empty() ? "an unnamed function" : frame.function)
                      << " ("
                      << (frame.line > 0 ? concat(frame.file.filename().native(), ':', frame.line)
                                         : library.filename().native())
                      << ")\n";
        }
    }
    return true;
}

void write_crash_message(std::initializer_list<std::string_view> pieces) {
    for (const int descriptor : {STDERR_FILENO, crash_log}) {
        for (const std::string_view piece : pieces) {
            write_text(descriptor, piece);
        }
    }
}

void add_to_crash_log(std::string_view line) {
    if (constexpr off_t most_bytes = off_t{4} << 20U;
        crash_log >= 0 && ::lseek(crash_log, 0, SEEK_END) < most_bytes) {
        write_text(crash_log, concat(line, '\n'));
    }
}

}  // namespace tenon::os
