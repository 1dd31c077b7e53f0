#include "support/programs.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

TEST(CliUsage, HelpAndVersionGoToStandardOutput) {
    const Outcome help = run_tenon("/", {"--help"});
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.output,
                AllOf(HasSubstr("new"), HasSubstr("edit"), HasSubstr("build"), HasSubstr("run")));
    EXPECT_THAT(run_tenon("/", {"run", "--help"}).output, HasSubstr("--headless"));
    EXPECT_THAT(run_tenon("/", {"--version"}).output, ::testing::MatchesRegex("tenon [0-9.]+\n"));
}

TEST(CliUsage, WrongUsageExitsWithTwo) {
    const std::vector<std::vector<std::string>> mistakes{
        {}, {"biuld"}, {"--what"}, {"new"}, {"build", "a", "b"}, {"run", "--frames", "many"}};
    for (const auto& words : mistakes) {
        const Outcome outcome = run_tenon("/", words);
        EXPECT_EQ(outcome.exit_code, 2) << outcome;
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, HasSubstr("--help"));
    }
    EXPECT_THAT(run_tenon("/", {"biuld"}).errors, HasSubstr("did you mean 'build'?"));
}

TEST(CliUsage, EditWithNoDisplaySaysWhatToDo) {
    const Outcome outcome = run_tenon("/", {"edit"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("DISPLAY"), HasSubstr("--headless")));
}

}  // namespace
}  // namespace tenon::testing
