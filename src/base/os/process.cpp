#include "base/os/process.hpp"

#include <tenon/text.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>

namespace tenon::os {
namespace {

namespace fs = std::filesystem;

/// The pipes do not reliably show when a program exits, so waits are split into short intervals.
constexpr int slice_ms = 10;
constexpr int grace_ms = 1000;

struct Pipe {
    Pipe() {
        if (std::array<int, 2> ends{}; ::pipe2(ends.data(), O_CLOEXEC) == 0) {
            reader = Descriptor{ends[0]};
            writer = Descriptor{ends[1]};
        }
    }

    Descriptor reader;
    Descriptor writer;
};

/// A null-terminated array of C strings, as exec requires.
class StringList {
public:
    explicit StringList(std::vector<std::string> strings) : strings_(std::move(strings)) {
        for (std::string& text : strings_) {
            pointers_.push_back(text.data());
        }
        pointers_.push_back(nullptr);
    }

    [[nodiscard]] char* const* get() const { return pointers_.data(); }

private:
    std::vector<std::string> strings_;
    std::vector<char*> pointers_;
};

StringList command_line(const fs::path& program, std::span<const std::string> arguments) {
    std::vector<std::string> words{program.string()};
    words.append_range(arguments);
    return StringList{std::move(words)};
}

StringList environment_of(const ProcessSettings& settings) {
    std::vector<std::string> entries;
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!settings.environment.contains(text.substr(0, text.find('=')))) {
            entries.push_back(text);
        }
    }
    for (const auto& [name, value] : settings.environment) {
        if (value) {
            entries.push_back(concat(name, '=', *value));
        }
    }
    return StringList{std::move(entries)};
}

Diagnostic start_failure(const fs::path& program, int error) {
    return {.message = concat("cannot start the program: ", std::generic_category().message(error)),
            .file = program};
}

/// Runs between fork and exec, where allocating is not allowed. The child gets its own session, which
/// identifies all processes that it starts, even those that change their process group, as Ninja's compilers
/// do.
bool prepare_child(const fs::path& folder, int output, int errors) {
    sigset_t none;
    ::sigemptyset(&none);
    const int input = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    return ::setsid() >= 0 && ::prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 &&
           ::pthread_sigmask(SIG_SETMASK, &none, nullptr) == 0 && ::dup2(input, STDIN_FILENO) >= 0 &&
           ::dup2(output, STDOUT_FILENO) >= 0 && ::dup2(errors, STDERR_FILENO) >= 0 &&
           (folder.empty() || ::chdir(folder.c_str()) == 0);
}

/// Appends the data that is currently in the pipe to `text`, and closes the pipe at end of file.
void drain(Descriptor& pipe, std::string& text) {
    std::array<char, 16384> buffer{};
    while (pipe) {
        const ssize_t count = ::read(pipe.get(), buffer.data(), buffer.size());
        if (count < 0) {
            return;
        }
        text.append(buffer.data(), static_cast<std::size_t>(count));
        if (count == 0) {
            pipe.close();
        }
    }
}

/// Does not reap the child, so that its process id, which is also its session id, cannot be reused yet.
bool has_ended(int child) {
    siginfo_t info{};
    return ::waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

int collect(int child) {
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

/// Returns the number at the start of the entry's name, or 0.
int process_id_in(const fs::path& entry) {
    const std::string name = entry.filename();
    int id = 0;
    std::from_chars(name.data(), std::to_address(name.end()), id);
    return id;
}

bool process_exists(int id) {
    return id > 0 && (::kill(id, 0) == 0 || errno == EPERM);
}

void signal_session(int session, int signal) {
    std::error_code error;
    for (fs::directory_iterator entry{"/proc", error}, end; entry != end; entry.increment(error)) {
        if (const int id = process_id_in(entry->path()); id > 0 && ::getsid(id) == session) {
            ::kill(id, signal);
        }
    }
    ::kill(-session, signal);  // For a system without /proc.
}

}  // namespace

Result<Process> Process::start(const ProcessSettings& settings) {
    std::error_code ignored;
    const fs::path program = fs::absolute(settings.program, ignored);
    const StringList arguments = command_line(program, settings.arguments);
    const StringList environment = environment_of(settings);
    Pipe output;
    Pipe errors;
    Pipe failure;  // Carries errno if exec fails. If exec succeeds, the pipe just closes.

    const int child = output.reader && errors.reader && failure.reader ? ::fork() : -1;
    if (child < 0) {
        return std::unexpected{start_failure(program, errno)};
    }
    if (child == 0) {
        const Pipe& error_sink = settings.merge_errors ? output : errors;
        if (prepare_child(settings.folder, output.writer.get(), error_sink.writer.get())) {
            ::execve(program.c_str(), arguments.get(), environment.get());
        }
        const int cause = errno;
        [[maybe_unused]] const ssize_t written = ::write(failure.writer.get(), &cause, sizeof cause);
        ::_exit(127);
    }

    failure.writer.close();
    int cause = 0;
    while (::read(failure.reader.get(), &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    if (cause != 0) {
        collect(child);
        return std::unexpected{start_failure(program, cause)};
    }

    ::fcntl(output.reader.get(), F_SETFL, O_NONBLOCK);
    ::fcntl(errors.reader.get(), F_SETFL, O_NONBLOCK);
    Process process;
    process.id_ = child;
    process.output_pipe_ = std::move(output.reader);
    process.error_pipe_ = std::move(errors.reader);
    return process;
}

Process::Process(Process&& other) noexcept
    : id_(std::exchange(other.id_, 0)), output_pipe_(std::move(other.output_pipe_)),
      error_pipe_(std::move(other.error_pipe_)), output_(std::move(other.output_)),
      errors_(std::move(other.errors_)), exit_code_(other.exit_code_) {}

bool Process::poll(int wait_ms) {
    if (id_ == 0) {
        return true;
    }
    std::array<pollfd, 2> pipes{
        {{.fd = output_pipe_.get(), .events = POLLIN}, {.fd = error_pipe_.get(), .events = POLLIN}}};
    const bool closing = !output_pipe_ && !error_pipe_;
    ::poll(pipes.data(), pipes.size(), std::min(wait_ms, closing ? 1 : slice_ms));

    // Check for the exit before reading the pipes, so that the final output is not lost.
    const bool ended = has_ended(id_);
    drain(output_pipe_, output_);
    drain(error_pipe_, errors_);
    if (ended) {
        exit_code_ = collect(std::exchange(id_, 0));
    }
    return ended;
}

int Process::wait() {
    while (!poll(slice_ms)) {
    }
    return exit_code_.value_or(0);
}

void Process::kill() {
    if (id_ == 0) {
        return;
    }
    signal_session(id_, SIGTERM);
    for (int waited = 0; waited < grace_ms && !has_ended(id_); ++waited) {
        ::poll(nullptr, 0, 1);
    }
    signal_session(id_, SIGKILL);
    exit_code_ = collect(std::exchange(id_, 0));
}

Diagnostic exec(const fs::path& program, std::span<const std::string> arguments) {
    const StringList words = command_line(program, arguments);
    ::execv(program.c_str(), words.get());
    return start_failure(program, errno);
}

int this_process_id() {
    return ::getpid();
}

void remove_abandoned(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
        if (!process_exists(process_id_in(entry->path()))) {
            fs::remove_all(entry->path(), error);
        }
    }
}

}  // namespace tenon::os
