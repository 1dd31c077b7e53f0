#include "authoring/testing/junit.hpp"
#include "authoring/testing/test_run.hpp"
#include "base/file.hpp"
#include "base/os/names.hpp"
#include "base/text/parse_number.hpp"
#include "base/text/trimming.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <cmath>
#include <iostream>

namespace tenon::cli {
namespace {

namespace fs = std::filesystem;

/// Leaves `number` empty if `text` is. Returns false if the text is not a number from `least` up.
template <class Number>
bool parse_flag(const std::string& text, Number least, std::optional<Number>& number) {
    if (text.empty()) {
        return true;
    }
    number = parse_number<Number>(text);
    return number && *number >= least && std::isfinite(*number);
}

void print_indented(std::ostream& stream, std::string_view text) {
    for (const auto line : std::views::split(trimmed_end(text, "\n"), '\n')) {
        stream << "      " << std::string_view{line} << '\n';
    }
}

class TestCommand final : public Command {
public:
    TestCommand() : Command("test", "Build if needed, then run a project's gameplay tests") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, a folder or a test file (default: the project around this folder)");
        arguments.optional("-f,--filter", filter_,
                           "Run only the tests whose names contain this text, in any case");
        arguments.flag("--list", lists_, "List the tests, and run none");
        arguments.optional("-j,--jobs", jobs_, "How many tests run at once (default: one for each core)");
        arguments.optional("--seed", seed_, "Use this seed instead of each test's own");
        arguments.optional("--timeout", timeout_,
                           "The seconds that each test may take, instead of its own timeout");
        arguments.flag("--update-screenshots", settings_.updates_screenshots,
                       "Write the reference images that are missing or do not match");
        arguments.flag("--record", settings_.keeps_recordings,
                       "Also keep the recordings of the tests that pass");
        arguments.optional("--junit", junit_, "Write the results to this file as JUnit XML");
        arguments.flag("-v,--verbose", verbose_, "Also print the messages of the tests that pass");
        arguments.flag("--json", json_, "Print the results as JSON");
    }

    ExitCode run(Log& log) override {
        if (!log.succeeded(read_flags())) {
            return ExitCode::wrong_usage;
        }
        const Connection collecting = log.reported.connect([this](const Diagnostic& message) {
            if (message.severity == Severity::error) {
                errors_.push_back(message);
            }
        });
        if (const Result<Project> project = Project::find(path_); log.succeeded(project)) {
            root_ = project->root();
            run_tests(*project, log);
        }
        const auto count = [this](TestStatus status) {
            return static_cast<std::size_t>(std::ranges::count(results_, status, &TestResult::status));
        };
        const std::size_t failed = count(TestStatus::failed);
        if (!junit_.empty()) {
            log.succeeded(write_file(junit_, junit_report(results_, errors_)));
        }
        if (json_) {
            std::cout << to_json(record({
                {"passed", Value::number(count(TestStatus::passed))},
                {"failed", Value::number(failed)},
                {"tests", array_of(results_, [this](const TestResult& result) { return json_of(result); })},
                {"diagnostics", array_of(errors_, to_value)},
            }));
        } else if (!lists_ && !results_.empty()) {
            std::cout << "Ran " << counted(results_.size(), "test", "tests") << ": "
                      << count(TestStatus::passed) << " passed, " << failed << " failed"
                      << (errors_.empty()
                              ? ""
                              : concat(", and ", counted(errors_.size(), "other error", "other errors")))
                      << ".\n";
        }
        return failed > 0 ? ExitCode::errors : ExitCode::fine;
    }

private:
    Result<> read_flags() {
        std::optional<unsigned> jobs;
        if (!parse_flag(jobs_, 1U, jobs)) {
            return fail("--jobs: give a whole number from 1 up");
        }
        if (!parse_flag(seed_, std::uint64_t{0}, settings_.seed)) {
            return fail("--seed: give a whole number from 0 up, such as 120");
        }
        if (!parse_flag(timeout_, 0.001, settings_.timeout)) {
            return fail("--timeout: give a number of seconds above 0");
        }
        // If the name is forgotten, the path of a test would be taken for it.
        if (!junit_.empty() && (lists_ || !lower_case(junit_).ends_with(".xml"))) {
            return fail(lists_ ? "--junit cannot be used with --list"
                               : "--junit: give a name that ends in .xml");
        }
        settings_.jobs = jobs.value_or(0);
        settings_.scope =
            path_.empty() || fs::path{path_}.filename() == project_file_name ? "" : full_path(path_);
        settings_.selects = [this](const TestName& test) { return !lists_ && matches(test); };
        return {};
    }

    [[nodiscard]] bool matches(const TestName& test) const {
        return lower_case(test.name).contains(lower_case(filter_));
    }

    void run_tests(const Project& project, Log& log) {
        TestRun tests{project, settings_};
        const Connection reporting = tests.listed.connect([&] {
            for (const Diagnostic& problem : tests.problems()) {
                log.report(problem);
            }
        });
        std::size_t next = 0;
        for (bool finished = false; !finished;) {
            finished = tests.poll(5);
            next = take_results(tests.tests(), next);
        }
        if (results_.empty() && log.errors() == 0) {
            log.error(tests.tests().empty()
                          ? concat("there are no tests in ",
                                   display_path(settings_.scope.empty() ? root_ : settings_.scope),
                                   "; put them in files named *.test.lua, or plugins/*.test.cpp")
                          : concat("no test's name contains ", quote(filter_), "; --list shows the names"));
        }
    }

    /// Takes the results in the order of the tests, whichever ends first. Returns the index of the next one.
    std::size_t take_results(std::span<const TestResult> tests, std::size_t next) {
        for (; next < tests.size(); ++next) {
            const TestResult& result = tests[next];
            if (!matches(result.test)) {
                continue;
            }
            if (!lists_ && result.status != TestStatus::passed && result.status != TestStatus::failed) {
                break;
            }
            results_.push_back(result);
            if (!json_) {
                print(result);
            }
        }
        return next;
    }

    [[nodiscard]] std::string replay_command(const TestResult& result) const {
        return concat("tenon run ", shell_word(display_path(root_)), " --replay ",
                      shell_word(display_path(result.recording)));
    }

    void print(const TestResult& result) const {
        const std::string file = display_path(root_ / result.test.file);
        if (lists_) {
            std::cout << file << ':' << result.line << ": " << result.test.name << '\n';
            return;
        }
        const bool failed = result.status == TestStatus::failed;
        std::cout << (failed ? "FAIL  " : "PASS  ") << file << ": " << result.test.name << " ("
                  << counted(result.frames, "frame", "frames") << ", " << std::lround(result.seconds * 1000)
                  << " ms)\n";
        if (failed) {
            std::cout << std::flush;
            std::cerr << to_string(result.failure) << '\n';
        }
        if (failed || verbose_ || settings_.updates_screenshots) {
            print_indented(std::cout, result.output);
        }
        if (!result.recording.empty()) {
            print_indented(std::cout, "Replay it:   " + replay_command(result));
            print_indented(std::cout,
                           "             or with `edit` instead of `run`, to open it on the timeline");
        }
        for (const auto& [label, image] :
             {std::pair{"Screenshot:  ", result.screenshot}, {"Difference:  ", result.difference}}) {
            if (!image.empty()) {
                print_indented(std::cout,
                               concat(label, os::desktop_opener, ' ', shell_word(display_path(image))));
            }
        }
        std::cout << std::flush;
    }

    [[nodiscard]] Value json_of(const TestResult& result) const {
        const auto path = [](const fs::path& file) {
            return file.empty() ? Value::null() : Value::string(printable_text(display_path(file)));
        };
        const Value name = Value::string(result.test.name);
        const Value file = path(root_ / result.test.file);
        const Value line = Value::number(std::int64_t{result.line});
        if (lists_) {
            return record({{"name", name}, {"file", file}, {"line", line}});
        }
        const bool failed = result.status == TestStatus::failed;
        return record({{"name", name},
                       {"file", file},
                       {"line", line},
                       {"status", Value::string(failed ? "failed" : "passed")},
                       {"frames", Value::number(result.frames)},
                       {"seconds", Value::number(std::round(result.seconds * 1000) / 1000)},
                       {"failure", failed ? to_value(result.failure) : Value::null()},
                       {"output", Value::string(result.output)},
                       {"recording", path(result.recording)},
                       {"screenshot", path(result.screenshot)},
                       {"difference", path(result.difference)}});
    }

    std::string path_;
    std::string filter_;
    std::string jobs_;
    std::string seed_;
    std::string timeout_;
    std::string junit_;
    bool lists_ = false;
    bool verbose_ = false;
    bool json_ = false;
    TestRunSettings settings_;
    fs::path root_;
    std::vector<TestResult> results_;
    std::vector<Diagnostic> errors_;
};

}  // namespace

std::unique_ptr<Command> test_command() {
    return std::make_unique<TestCommand>();
}

}  // namespace tenon::cli
