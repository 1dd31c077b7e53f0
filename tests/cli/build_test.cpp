#include "base/os/machine.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class CliBuild : public ::testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(run_tenon(folder.path(), {"new", "game"}).exit_code, 0); }

    /// Runs `tenon build`, and returns all of its output.
    [[nodiscard]] std::string build(const std::string& path) const {
        const Outcome outcome = run_tenon(folder.path(), {"build", path});
        EXPECT_EQ(outcome.exit_code, outcome.errors.contains("error: ") ? 1 : 0) << outcome;
        return outcome.output + outcome.errors;
    }

    Scratch folder;
};

TEST_F(CliBuild, CompilesOnceAndTellsIdesHow) {
    EXPECT_EQ(build("game"), "Built 'game'.\n");
    EXPECT_EQ(build("game/scenes/main.scene"), "'game' is up to date.\n");
    EXPECT_THAT(folder.read("game/.tenon/build/compile_commands.json"), HasSubstr("rolling_ball.cpp"));
}

TEST_F(CliBuild, ACopyBuildsItsOwnSourcesAndAMovedProjectStillBuilds) {
    ASSERT_EQ(build("game"), "Built 'game'.\n");
    fs::copy(folder / "game", folder / "copy", fs::copy_options::recursive);
    folder.write("copy/plugins/deep/broken.cpp", "\n\nint x = y;");
    EXPECT_THAT(build("copy"), StartsWith("copy/plugins/deep/broken.cpp:3: error: 'y' was not declared"));

    fs::rename(folder / "game", folder / "moved");
    EXPECT_EQ(build("moved"), "Built 'game'.\n");
}

TEST_F(CliBuild, TwoAtOnceTakeTurns) {
    const os::ProcessSettings command{
        .program = built_program("tenon"), .arguments = {"build", "--game"}, .folder = folder / "game"};
    os::Process first = must(os::Process::start(command));
    os::Process second = must(os::Process::start(command));
    EXPECT_EQ(wait_for_exit(first), 0) << first.errors();
    EXPECT_EQ(wait_for_exit(second), 0) << second.errors();
    EXPECT_THAT((std::array{first.output(), second.output()}),
                ::testing::UnorderedElementsAre("Built 'game'.\n", "'game' is up to date.\n"));
}

TEST_F(CliBuild, WorksInAFolderThatCMakeCannotNameAndWithNothingActivated) {
    const std::string name = R"(a"; $x [1])";
    fs::rename(folder / "game", folder / name);
    const os::ProcessSettings command{
        .program = built_program("tenon"),
        .arguments = {"build"},
        .folder = folder / name,
        .environment = {{"XDG_CACHE_HOME", folder / "cache"},
                        {"CCACHE_DIR", os::user_cache_folder() / "ccache"},
                        {"PATH", "/usr/bin:/bin"},
                        {"CXXFLAGS", "--from-another-toolchain"}},
    };
    EXPECT_EQ(run_program(command).output, "Built 'game'.\n");
    folder.write(name + "/plugins/broken.cpp", "\n\nint x = y;");
    EXPECT_THAT(run_program(command).errors, StartsWith("plugins/broken.cpp:3: error: "));
}

TEST_F(CliBuild, OutsideAProjectSaysHowToMakeOne) {
    EXPECT_THAT(build("."), HasSubstr("tenon new"));
}

}  // namespace
}  // namespace tenon::testing
