#include "base/file.hpp"
#include "base/os/process.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"
#include "support/waiting.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <csignal>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

os::ProcessSettings script(std::string text) {
    return {.program = "/bin/sh", .arguments = {"-c", std::move(text)}};
}

/// A killed process remains as a zombie until it is reaped.
bool is_running(int id) {
    const Result<std::string> status = read_file(concat("/proc/", id, "/stat"));
    return status && !status->contains(") Z ");
}

TEST(Process, KeepsOutputErrorsAndTheExitCodeApart) {
    const Outcome outcome = run_program(script("echo out; echo err >&2; exit 3"));
    EXPECT_EQ(outcome.exit_code, 3);
    EXPECT_EQ(outcome.output, "out\n");
    EXPECT_EQ(outcome.errors, "err\n");
}

TEST(Process, MergesErrorsInTheOrderWritten) {
    os::ProcessSettings settings = script("echo 1; echo 2 >&2; echo 3");
    settings.merge_errors = true;
    EXPECT_EQ(run_program(settings).output, "1\n2\n3\n");
}

TEST(Process, PassesArgumentsAsTheyAre) {
    const Outcome outcome =
        run_program({.program = "/usr/bin/printf", .arguments = {"<%s>", R"(a"; echo $HOME *)", ""}});
    EXPECT_EQ(outcome.output, R"(<a"; echo $HOME *><>)");
}

TEST(Process, RunsInTheGivenFolderAndEnvironment) {
    const Scratch folder;
    os::ProcessSettings settings = script(R"(pwd -P; echo "$GREETING" "${HOME-unset}")");
    settings.folder = folder.path();
    settings.environment = {{"GREETING", "hello"}, {"HOME", std::nullopt}};
    EXPECT_EQ(run_program(settings).output, folder.path().string() + "\nhello unset\n");
}

TEST(Process, TakesMoreOutputThanAPipeHolds) {
    const Outcome outcome = run_program(script("head -c 1000000 /dev/zero >&2; head -c 2000000 /dev/zero"));
    EXPECT_EQ(outcome.errors.size(), 1'000'000);
    EXPECT_EQ(outcome.output.size(), 2'000'000);
}

TEST(Process, AMissingProgramIsNamed) {
    EXPECT_THAT(error_of(os::Process::start({.program = "/no/such/program"})),
                HasSubstr("/no/such/program: error: cannot start the program: No such file"));
}

TEST(Process, KillingEndsChildrenInOtherGroupsToo) {
    // With job control on, the shell gives its child a process group of its own, as Ninja does.
    os::Process process = must(os::Process::start(
        {.program = "/bin/bash", .arguments = {"-c", "set -m; sleep 600 & echo $!; wait"}}));
    ASSERT_TRUE(wait_until([&] { return process.poll(10) || process.output().contains('\n'); }));
    const int grandchild = std::stoi(process.output());
    ASSERT_TRUE(is_running(grandchild));

    process.kill();
    EXPECT_EQ(process.exit_code(), 128 + SIGTERM);
    EXPECT_TRUE(wait_until([&] { return !is_running(grandchild); }));
}

}  // namespace
}  // namespace tenon::testing
