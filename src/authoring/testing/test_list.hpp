// The gameplay tests of an open project, with the latest result of each. The Tests panel shows it.
#pragma once

#include "authoring/testing/test_run.hpp"

#include <set>

namespace tenon {

class TestList {
public:
    using Choice = std::function<bool(const TestResult&)>;

    /// Finds the tests again, and runs those that `chooses` accepts, given their latest results. It first
    /// stops the run that is under way.
    void start(const Project& project, Choice chooses, bool updates_screenshots = false);
    void stop();

    /// Call it often while is_busy(). It does not block.
    void poll();

    [[nodiscard]] bool is_busy() const { return run_ != nullptr; }
    [[nodiscard]] const std::vector<TestResult>& tests() const { return tests_; }
    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }

    /// Returns a line such as "3 tests: 2 passed, 1 failed".
    [[nodiscard]] std::string summary() const;

    Signal<> replaced;            ///< The tests and the errors may be different ones.
    Signal<std::size_t> changed;  ///< The test at that index has a new status.

private:
    void adopt_found_tests();

    std::vector<TestResult> tests_;
    std::vector<Diagnostic> errors_;
    std::map<TestName, std::size_t> indices_;
    Choice chooses_;
    std::set<TestName> chosen_;
    std::unique_ptr<TestRun> run_;
    std::vector<Connection> connections_;
};

}  // namespace tenon
