// The messages between a TestRun and its worker processes. A worker gets its job as an argument, and writes
// events to its standard output, between whatever the game prints.
#pragma once

#include "document/json/value.hpp"
#include "runtime/replay/recording.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

struct TestJob {
    std::filesystem::path project;

    /// The copy of the project's library. The worker that lists the tests writes it, if there is C++ code.
    std::filesystem::path library;

    std::filesystem::path scope;  ///< The file or folder whose tests are listed.

    TestName test;  ///< If its name is empty, the job is to build the code and list the tests.
    std::filesystem::path results_folder;
    std::optional<std::uint64_t> seed;
    double timeout = 0;
    bool updates_screenshots = false;
    bool keeps_recording = false;
};

[[nodiscard]] std::vector<std::string> to_arguments(const TestJob& job);
[[nodiscard]] std::optional<TestJob> job_from_arguments(std::span<const std::string> arguments);

// The keys of events.
namespace test_event {
inline constexpr std::string_view built = "built";      ///< The build has ended, so the time limit starts.
inline constexpr std::string_view problem = "problem";  ///< A Diagnostic from building or listing.
inline constexpr std::string_view found = "found";      ///< A test's `file`, `name`, `line` and `timeout`.
inline constexpr std::string_view failure = "failure";  ///< The Diagnostic that fails the test.
inline constexpr std::string_view frames = "frames";    ///< How many frames the test ran.
inline constexpr std::string_view done = "done";        ///< The verdict is complete.
}  // namespace test_event

void send_test_event(std::string_view key, const Value& value);

struct WorkerOutput {
    std::vector<Value> events;  ///< Objects with one key each.
    std::string text;           ///< All the rest.

    /// Returns the value of the first event with that key, or an absent value.
    [[nodiscard]] Value first(std::string_view key) const;
};

[[nodiscard]] WorkerOutput read_worker_output(std::string_view output);

/// `project` is the folder to which the diagnostic's file is relative in the event.
[[nodiscard]] Value encode_diagnostic(const Diagnostic& diagnostic, const std::filesystem::path& project);
[[nodiscard]] Diagnostic decode_diagnostic(const Value& value, const std::filesystem::path& project);

/// Replaces the bytes that are not UTF-8, and the control characters that XML forbids, with U+FFFD.
[[nodiscard]] std::string printable_text(std::string_view text);

}  // namespace tenon
