// One run of a project's gameplay tests, for `tenon test` and the editor. The code is built and each test is
// run in a child process, so that no test can affect another. The run advances when polled, and never blocks.
#pragma once

#include "authoring/testing/protocol.hpp"
#include "authoring/testing/test_result.hpp"
#include "base/os/process.hpp"
#include "base/signal.hpp"
#include "project/project.hpp"

#include <chrono>
#include <list>

namespace tenon {

struct TestRunSettings {
    std::filesystem::path scope;  ///< The full path of a file or a folder. If it is empty, the whole project.

    /// Chooses the tests to run among those that are found. If it is not set, all of them run.
    std::function<bool(const TestName&)> selects;

    unsigned jobs = 0;                  ///< How many tests run at once. 0 means one for each core.
    std::optional<std::uint64_t> seed;  ///< Replaces each test's own seed.
    std::optional<double> timeout;      ///< Replaces each test's own timeout.
    bool updates_screenshots = false;
    bool keeps_recordings = false;  ///< Whether the tests that pass also leave a recording.
};

/// Destroying a TestRun stops its tests.
class TestRun {
public:
    static constexpr double default_timeout = 120;

    TestRun(Project project, TestRunSettings settings);
    TestRun(const TestRun&) = delete;
    TestRun& operator=(const TestRun&) = delete;
    ~TestRun();

    /// Advances the run, waiting for up to about `wait_ms`. Returns true once it has finished.
    bool poll(int wait_ms = 0);

    /// Returns true once the code is built and the tests have been found.
    [[nodiscard]] bool is_listed() const { return is_listed_; }

    /// Returns all the tests in the scope, including those that are not selected. They are sorted by file,
    /// and in the order of their declarations.
    [[nodiscard]] const std::vector<TestResult>& tests() const { return tests_; }

    /// Returns the messages of the build, and the errors of test files that could not be loaded.
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }

    Signal<> listed;
    Signal<const TestResult&> changed;  ///< Emitted when a test starts and when it ends.

private:
    using Clock = std::chrono::steady_clock;

    struct Worker {
        os::Process process;
        TestResult* result = nullptr;  // Null for the worker that lists the tests.
        std::optional<Clock::time_point> start;
    };

    [[nodiscard]] std::filesystem::path results_folder_of(const TestName& test) const;
    [[nodiscard]] Result<> start_worker(const TestJob& job, TestResult* result);
    void start_test(TestResult& result);

    /// Returns true if the worker has ended, or was stopped.
    bool poll_worker(Worker& worker, int wait_ms);
    void conclude_listing(const WorkerOutput& output, const std::string& early_end);
    void conclude_test(TestResult& result, const WorkerOutput& output, const std::string& early_end);

    Project project_;
    TestRunSettings settings_;
    std::filesystem::path library_;
    std::vector<TestResult> tests_;
    std::vector<Diagnostic> problems_;
    std::list<Worker> workers_;
    std::size_t next_ = 0;
    bool is_started_ = false;
    bool is_listed_ = false;
};

}  // namespace tenon
