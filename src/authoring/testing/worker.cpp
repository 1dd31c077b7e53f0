#include "authoring/testing/worker.hpp"

#include "authoring/testing/test_attempt.hpp"
#include "base/os/faults/crash_guard.hpp"
#include "base/os/process.hpp"
#include "document/shape.hpp"
#include "project/code/build.hpp"
#include "project/code/loading.hpp"
#include "project/plugin_settings.hpp"
#include "project/scripts.hpp"
#include "runtime/testing/test_cases.hpp"
#include "world/types/project_types.hpp"

#include <tenon/text.hpp>

#include <cstdio>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Builds the code, and copies the library for the other workers, so that later builds cannot change it.
void build_for_tests(const Project& project, const TestJob& job, Log& log) {
    // Without C++ tests, the game's build serves, and it is often up to date.
    const std::vector<fs::path> sources =
        plugin_files(project, PackageGraph::of(project).sources, {.with_tests = true});
    Build build{project, {.with_tests = std::ranges::any_of(sources, [](const fs::path& file) {
                              return is_test_file(file) && file.extension() == ".cpp";
                          })}};
    build.wait();
    for (const Diagnostic& diagnostic : build.diagnostics()) {
        log.report(diagnostic);
    }
    if (!build.library().empty()) {
        os::remove_abandoned(job.library.parent_path());
        std::error_code error;
        fs::create_directories(job.library.parent_path(), error);
        if (!fs::copy_file(build.library(), job.library, error)) {
            log.error(concat("cannot copy the project's library in order to load it: ", error.message()));
        }
    }
}

std::shared_ptr<const Registry> load_code_for_tests(const Project& project, const TestJob& job, Log& log) {
    os::set_loop_limit(read_plugin_settings(project, log).loop_seconds);
    os::watch_guarded_calls();
    const PackageGraph packages = PackageGraph::of(project);
    std::vector<LoadedModule> modules = load_packages(packages, log);
    if (stamp_of(job.library)) {
        if (const Result<const Module*> module = load_module(job.library); log.succeeded(module)) {
            os::watch_for_endless_loops(*module);
            modules.push_back({.module = *module, .parts = parts_of_project_library(project, packages, {})});
        }
    }
    std::shared_ptr<const Registry> registry = make_registry(project, modules, log);
    for (const Diagnostic& problem :
         log.errors() == 0 ? check_names(*registry, project.root()) : std::vector<Diagnostic>{}) {
        log.report(problem);
    }
    return registry;
}

void list_tests_in_file(const Project& project, const Registry& registry, const std::string& file, Log& log) {
    const Result<std::vector<TestCase>> tests = load_tests(project, registry, file);
    if (!log.succeeded(tests)) {
        return;
    }
    for (const TestCase& test : *tests) {
        if (printable_text(file + test.name) != file + test.name) {
            log.report(
                {.message = "the names of a test and its file should be UTF-8, without control characters",
                 .file = project.root() / file,
                 .line = test.line});
            continue;
        }
        send_test_event(test_event::found,
                        make_object({{"file", Value::string(file)},
                                     {"name", Value::string(test.name)},
                                     {"line", Value::number(std::int64_t{test.line})},
                                     {"timeout", test.options.timeout ? Value::number(*test.options.timeout)
                                                                      : Value{}}}));
    }
}

void build_and_list(const Project& project, const TestJob& job) {
    Log log;
    const Connection sending = log.reported.connect([&](const Diagnostic& problem) {
        send_test_event(test_event::problem, encode_diagnostic(problem, project.root()));
    });
    build_for_tests(project, job, log);
    send_test_event(test_event::built, Value::boolean(true));
    if (log.errors() == 0) {
        Log reported_by_each_test;
        const std::shared_ptr<const Registry> registry =
            load_code_for_tests(project, job, reported_by_each_test);
        for (const std::string& file : test_files(project, *registry)) {
            if (lies_within((project.root() / file).lexically_normal(), job.scope)) {
                list_tests_in_file(project, *registry, file, log);
            }
        }
    }
    send_test_event(test_event::done, Value::boolean(true));
}

void run_one_test(const Project& project, const TestJob& job) {
    Log log;
    const Connection printing = log.reported.connect([lines = 0](const Diagnostic& message) mutable {
        if (constexpr int most_lines = 1000; lines <= most_lines) {
            std::puts(++lines > most_lines ? "Further messages are left out." : to_string(message).c_str());
            std::fflush(stdout);
        }
    });
    TestAttempt attempt{project, job, log};
    attempt.run(load_code_for_tests(project, job, log));
}

}  // namespace

void run_test_worker(std::span<const std::string> arguments) {
    const std::optional<TestJob> job = job_from_arguments(arguments);
    const Result<Project> project =
        job ? Project::find(job->project) : fail("Tenon runs this program itself; use `tenon test`");
    if (!project) {
        std::puts(to_string(project.error()).c_str());
    } else if (job->test.name.empty()) {
        build_and_list(*project, *job);
    } else {
        run_one_test(*project, *job);
    }
    std::fflush(stdout);
    std::_Exit(project ? 0 : 2);
}

}  // namespace tenon
