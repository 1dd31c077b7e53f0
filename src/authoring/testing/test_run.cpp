#include "authoring/testing/test_run.hpp"

#include "base/file.hpp"
#include "base/id.hpp"
#include "base/os/machine.hpp"
#include "base/os/names.hpp"
#include "runtime/test_host.hpp"

#include <tenon/game_test.hpp>
#include <tenon/text.hpp>

#include <thread>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// A test ends itself at its timeout, unless it is stuck. It gets this much longer to do so.
constexpr double seconds_to_notice_timeout = 2;

/// How long a test that has its verdict may take to save its recording and screenshot, besides replaying
/// itself.
constexpr double seconds_to_save_results = 60;

/// Keeps the start and the end of a long text.
std::string shortened_output(const std::string& text) {
    constexpr std::size_t half = 32'000;
    return printable_text(text.size() <= 2 * half
                              ? text
                              : concat(text.substr(0, half), "\n…\n", text.substr(text.size() - half)));
}

fs::path if_present(const fs::path& file) {
    return stamp_of(file) ? file : fs::path{};
}

std::string describe_exit(int code) {
    constexpr int first_signal = 128;
    return code > first_signal ? concat("crashed with signal ", code - first_signal)
                               : concat("ended its process with exit code ", code);
}

}  // namespace

TestRun::TestRun(Project project, TestRunSettings settings)
    : project_(std::move(project)), settings_(std::move(settings)),
      library_(project_.local_folder() / "loaded" /
               concat(os::this_process_id(), '-', os::library_file_name(to_string(IdSource{}.next())))) {
    if (settings_.jobs == 0) {
        settings_.jobs = std::max(std::thread::hardware_concurrency(), 1U);
    }
}

TestRun::~TestRun() {
    workers_.clear();
    std::error_code ignored;
    fs::remove(library_, ignored);
}

fs::path TestRun::results_folder_of(const TestName& test) const {
    std::string name = lower_case(test.name.substr(0, 48));
    std::ranges::replace_if(
        name, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
        '_');
    const std::string hash = to_string(id_from_text(concat(test.file, '\n', test.name)));
    return project_.root() / test_results_folder / concat(name, '-', hash.substr(0, 10));
}

Result<> TestRun::start_worker(const TestJob& job, TestResult* result) {
    return os::Process::start({.program = os::engine_folder() / "lib/tenon/test-worker",
                               .arguments = to_arguments(job),
                               .merge_errors = true})
        .transform([&](os::Process process) {
            workers_.push_back({.process = std::move(process),
                                .result = result,
                                .start = result != nullptr ? std::optional{Clock::now()} : std::nullopt});
        });
}

void TestRun::start_test(TestResult& result) {
    const fs::path folder = results_folder_of(result.test);
    std::error_code ignored;  // In a read-only project, tests run and leave no files.
    std::ignore = project_.make_local_folder();
    fs::remove_all(folder, ignored);
    fs::create_directories(folder, ignored);
    const Result<> started = start_worker({.project = project_.root(),
                                           .library = library_,
                                           .test = result.test,
                                           .results_folder = folder,
                                           .seed = settings_.seed,
                                           .timeout = result.timeout,
                                           .updates_screenshots = settings_.updates_screenshots,
                                           .keeps_recording = settings_.keeps_recordings},
                                          &result);
    result.status = started ? TestStatus::running : TestStatus::failed;
    result.failure = started ? Diagnostic{} : started.error();
    changed.notify(result);
}

bool TestRun::poll(int wait_ms) {
    if (!std::exchange(is_started_, true)) {
        const fs::path scope = settings_.scope.empty() ? project_.root() : settings_.scope;
        if (const Result<> started =
                start_worker({.project = project_.root(), .library = library_, .scope = scope}, nullptr);
            !started) {
            problems_.push_back(started.error());
            is_listed_ = true;
            listed.notify();
        }
    }
    for (auto worker = workers_.begin(); worker != workers_.end();) {
        worker = poll_worker(*worker, std::exchange(wait_ms, 0)) ? workers_.erase(worker) : std::next(worker);
    }
    for (; next_ < tests_.size() && workers_.size() < settings_.jobs; ++next_) {
        if (!settings_.selects || settings_.selects(tests_[next_].test)) {
            start_test(tests_[next_]);
        }
    }
    return workers_.empty();
}

bool TestRun::poll_worker(Worker& worker, int wait_ms) {
    const bool has_ended = worker.process.poll(wait_ms);
    const auto output = [&] { return read_worker_output(worker.process.output()); };
    if (!worker.start && output().first(test_event::built)) {  // A build may take any time.
        worker.start = Clock::now();
    }
    const double seconds =
        worker.start ? std::chrono::duration<double>{Clock::now() - *worker.start}.count() : 0;
    const double timeout = worker.result != nullptr
                               ? worker.result->timeout
                               : std::max(settings_.timeout.value_or(0), default_timeout);
    if (!has_ended && seconds < timeout + seconds_to_notice_timeout) {
        return false;
    }
    const WorkerOutput read = output();
    if (!has_ended && (read.first(test_event::failure) || read.first(test_event::done)) &&
        seconds < (2 * timeout) + seconds_to_save_results) {
        return false;
    }
    const std::string early_end = has_ended ? describe_exit(worker.process.exit_code().value_or(0))
                                            : concat("was stuck, and was stopped after its timeout of ",
                                                     detail::describe_number(timeout), " s");
    worker.process.kill();
    if (worker.result == nullptr) {
        conclude_listing(read, early_end);
    } else {
        worker.result->seconds = seconds;
        conclude_test(*worker.result, read, early_end);
    }
    return true;
}

void TestRun::conclude_listing(const WorkerOutput& output, const std::string& early_end) {
    for (const Value& event : output.events) {
        if (const Value& problem = event[test_event::problem]) {
            problems_.push_back(decode_diagnostic(problem, project_.root()));
        } else if (const Value& test = event[test_event::found]) {
            tests_.push_back(
                {.test = {.file = std::string{test["file"].text()}, .name = std::string{test["name"].text()}},
                 .line = static_cast<int>(test["line"].as_int64().value_or(0)),
                 .timeout =
                     settings_.timeout.value_or(test["timeout"].as_double().value_or(default_timeout))});
        }
    }
    if (!output.first(test_event::done)) {
        problems_.push_back(
            {.message = concat("while the tests were loaded, the project's code ", early_end,
                               output.text.empty() ? "" : ":\n", shortened_output(output.text))});
    }
    is_listed_ = true;
    listed.notify();
}

void TestRun::conclude_test(TestResult& result, const WorkerOutput& output, const std::string& early_end) {
    const Value failure = output.first(test_event::failure);
    result.status = !failure && output.first(test_event::done) ? TestStatus::passed : TestStatus::failed;
    if (result.status == TestStatus::failed) {
        result.failure = failure ? decode_diagnostic(failure, project_.root())
                                 : Diagnostic{.message = "the test " + early_end,
                                              .file = project_.root() / result.test.file,
                                              .line = result.line};
    }
    result.output = shortened_output(output.text);
    result.frames = output.first(test_event::frames).as_uint64().value_or(0);

    const fs::path folder = results_folder_of(result.test);
    if (std::error_code ignored; result.status == TestStatus::passed && !settings_.keeps_recordings) {
        fs::remove_all(folder, ignored);
    }
    result.recording = if_present(folder / test_recording_name);
    result.screenshot = if_present(folder / test_screenshot_name);
    result.difference = if_present(folder / test_difference_name);
    changed.notify(result);
}

}  // namespace tenon
