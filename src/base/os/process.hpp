// Running other programs. No shell is involved, so arguments stay as they are given.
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
    std::filesystem::path folder;  ///< The working folder; empty for this process's.

    /// Changes to this process's environment. A variable without a value is removed.
    std::map<std::string, std::optional<std::string>> environment;

    /// Whether standard error goes to output() too, in the order written.
    bool merge_errors = false;
};

/// A program that runs in the background, with no input and with its output captured. It ends with this
/// object, and is told to end if the thread that started it does.
class Process {
public:
    [[nodiscard]] static Result<Process> start(const ProcessSettings& settings);

    Process(Process&& other) noexcept;
    Process& operator=(Process&&) = delete;
    ~Process() { kill(); }

    /// Collects what was written, waiting at most that long for more. True once the program has ended.
    bool poll(int wait_ms = 0);

    /// Blocks until the program ends, and returns exit_code().
    int wait();

    /// Ends the program and all that it started, after a moment for them to tidy up.
    void kill();

    /// Empty while it runs; 128 plus the signal's number if a signal ended it.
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

/// Turns this process into another program. Returns only to say why it could not.
[[nodiscard]] Diagnostic exec(const std::filesystem::path& program, std::span<const std::string> arguments);

[[nodiscard]] int this_process_id();

/// For a folder whose entries each begin with the id of the process that made them: removes all but those
/// of a process that still runs.
void remove_abandoned(const std::filesystem::path& folder);

}  // namespace tenon::os
