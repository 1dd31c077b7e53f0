#include "base/os/faults/crash_log.hpp"

#include <tenon/text.hpp>

#include <execinfo.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace tenon::os {
namespace {

// Static data for the signal handler, which must not allocate.
constinit int crash_log = -1;
constinit std::array<char, 4200> crash_notice{};
constinit std::array<void*, 64> crash_frames{};

void write_text(int descriptor, std::string_view text) {
    std::ignore = ::write(descriptor, text.data(), text.size());
}

void log_crash(int signal) {
    const char* const cause = signal == SIGABRT  ? "it aborted"
                              : signal == SIGFPE ? "a division by zero"
                              : signal == SIGILL ? "an illegal instruction"
                                                 : "a segmentation fault";
    for (const std::string_view text : {"crashed: ", cause, "; stack trace:\n"}) {
        write_text(crash_log, text);
    }
    ::backtrace_symbols_fd(crash_frames.data(), ::backtrace(crash_frames.data(), crash_frames.size()),
                           crash_log);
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
