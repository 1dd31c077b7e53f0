#include "authoring/testing/test_list.hpp"

#include <tenon/text.hpp>

namespace tenon {

void TestList::start(const Project& project, Choice chooses, bool updates_screenshots) {
    stop();
    chooses_ = std::move(chooses);
    run_ = std::make_unique<TestRun>(
        project, TestRunSettings{.selects = [this](const TestName& test) { return chosen_.contains(test); },
                                 .updates_screenshots = updates_screenshots});
    connections_ = {run_->listed.connect([this] { adopt_found_tests(); }),
                    run_->changed.connect([this](const TestResult& result) {
                        const std::size_t index = indices_.at(result.test);
                        tests_[index] = result;
                        changed.notify(index);
                    })};
}

void TestList::adopt_found_tests() {
    const std::vector<TestResult> earlier = std::exchange(tests_, {});
    const std::map<TestName, std::size_t> earlier_indices = std::exchange(indices_, {});
    chosen_.clear();
    for (const TestResult& found : run_->tests()) {
        const auto known = earlier_indices.find(found.test);
        TestResult latest = known != earlier_indices.end() ? earlier[known->second] : found;
        latest.line = found.line;
        if (chooses_(latest)) {
            chosen_.insert(found.test);
            latest = found;
        }
        indices_.emplace(found.test, tests_.size());
        tests_.push_back(std::move(latest));
    }
    errors_ = run_->problems();
    std::erase_if(errors_, [](const Diagnostic& problem) { return problem.severity != Severity::error; });
    replaced.notify();
}

void TestList::stop() {
    connections_.clear();
    run_.reset();
    for (std::size_t index = 0; index < tests_.size(); ++index) {
        if (tests_[index].status == TestStatus::running) {
            tests_[index].status = TestStatus::not_run;
            changed.notify(index);
        }
    }
}

void TestList::poll() {
    if (run_ && run_->poll()) {
        stop();
    }
}

std::string TestList::summary() const {
    if (run_ && !run_->is_listed()) {
        return "Building and finding the tests…";
    }
    std::vector<std::string> parts;
    for (const auto& [status, word] : {std::pair{TestStatus::passed, " passed"},
                                       {TestStatus::failed, " failed"},
                                       {TestStatus::running, " running"}}) {
        if (const auto count = std::ranges::count(tests_, status, &TestResult::status); count > 0) {
            parts.push_back(concat(count, word));
        }
    }
    return concat(counted(tests_.size(), "test", "tests"), parts.empty() ? "" : ": ", join_text(parts, ", "),
                  errors_.empty() ? "" : concat("; ", counted(errors_.size(), "error", "errors")));
}

}  // namespace tenon
