// Runs other programs. No shell is involved, so arguments are passed unchanged.
#pragma once

#include "base/os/descriptor.hpp"

#include <tenon/diagnostic.hpp>

#include <map>
#include <span>
#include <vector>

namespace tenon::os {

struct ProcessSettings {
    std::filesystem::path program;  ///< Not looked up in PATH.
    std::vector<std::string> arguments;
    std::filesystem::path folder;  ///< The working folder. If empty, it is inherited from this process.

    /// Changes to this process's environment. A variable without a value is removed.
    std::map<std::string, std::optional<std::string>> environment;

    /// If true, standard error is merged into output(), in the order written.
    bool merge_errors = false;
};

/// A program that runs in the background, with no input and with its output captured. It is killed when this
/// object is destroyed, and receives SIGTERM if the thread that started it exits.
class Process {
public:
    [[nodiscard]] static Result<Process> start(const ProcessSettings& settings);

    Process(Process&& other) noexcept;
    Process& operator=(Process&&) = delete;
    ~Process() { kill(); }

    /// Reads the program's output, waiting up to `wait_ms` for more. Returns true once the program has ended.
    bool poll(int wait_ms = 0);

    /// Blocks until the program ends, and returns exit_code().
    int wait();

    /// Kills the program and all processes that it started, after a short grace period for cleanup.
    void kill();

    /// Returns nullopt while the program runs. If a signal ended it, the code is 128 plus the signal number.
    [[nodiscard]] std::optional<int> exit_code() const { return exit_code_; }
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] const std::string& errors() const { return errors_; }

private:
    Process() = default;

    int id_ = 0;
    Descriptor output_pipe_;
    Descriptor error_pipe_;
    std::string output_;
    std::string errors_;
    std::optional<int> exit_code_;
};

/// Replaces this process with another program. Returns only on failure, with the reason.
[[nodiscard]] Diagnostic exec(const std::filesystem::path& program, std::span<const std::string> arguments);

[[nodiscard]] int this_process_id();

/// Removes the entries of `folder` whose process is no longer running. The name of each entry must begin with
/// the id of the process that created it.
void remove_abandoned(const std::filesystem::path& folder);

}  // namespace tenon::os
