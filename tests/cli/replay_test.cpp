// `tenon run` with recordings and saved games.
#include "support/programs.hpp"
#include "support/replaced.hpp"
#include "support/test_world.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct ReplayCommand : ::testing::Test {
    ReplayCommand() {
        folder.write(
            "tenon.json",
            R"({"start_scene": "a.scene", "packages": [{"id": "tenon.jolt"}, {"id": "tenon.lua"}]})");
        folder.write(
            "a.scene",
            scene_text(R"("1": {"name": "Clock", "components": {"Clock": {}, "Light": {"intensity": 2}}},
            "2": {"name": "Ball", "position": [0, 9, 0], "components": {"Collider": {}, "RigidBody": {}}})"));
        folder.write("clock.lua",
                     R"(local Clock = tenon.component { name = "Clock", attributes = { { "chimes", 0 } } }
            function Clock:on_update()
                self.ticks = (self.ticks or 0) + 1
                if self.ticks == 20 then self.chimes = 1 end
                if self.ticks == 25 then tenon.world.create("Cuckoo") end
            end)");
        EXPECT_EQ(run({"--frames", "40", "--record", "run.recording"}).exit_code, 0);
    }

    Outcome run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"run", "--headless"});
        return run_tenon(folder.path(), std::move(arguments));
    }

    void change(std::string_view file, std::string_view from, std::string_view to) const {
        folder.write(file, replaced(folder.read(file), from, to));
    }

    Scratch folder;
};

TEST_F(ReplayCommand, NamesTheFirstFrameEntityAndAttributeThatDiffer) {
    const Outcome same = run({"--replay", "run.recording"});
    EXPECT_EQ(same.exit_code, 0);
    EXPECT_EQ(same.errors, "");

    change("clock.lua", "self.chimes = 1", "self.chimes = 2");
    const Outcome changed = run({"--replay", "run.recording"});
    EXPECT_EQ(changed.exit_code, 1);
    EXPECT_EQ(changed.errors,
              "run.recording: error: the replay diverges in frame 20: 'Clock' (0000000000000001) "
              "differs in Clock.chimes; the code has changed since the recording\n");
    const Outcome allowed = run({"--replay", "run.recording", "--allow-divergence"});
    EXPECT_EQ(allowed.exit_code, 0);
    EXPECT_THAT(allowed.errors, HasSubstr("warning: the replay diverges in frame 20"));
}

TEST_F(ReplayCommand, NamesAMissingEntityByTheCount) {
    change("clock.lua", "self.ticks == 25", "self.ticks == 26");
    EXPECT_THAT(run({"--replay", "run.recording"}).errors,
                HasSubstr("in frame 25: there are 2 entities instead of 3"));
}

TEST_F(ReplayCommand, ADifferentStartThatChangesNothingElseIsOnlyAWarning) {
    change("a.scene", R"("intensity": 2)", R"("intensity": 3)");
    const Outcome outcome = run({"--replay", "run.recording"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors,
                AllOf(HasSubstr("warning: the replay starts differently"), HasSubstr("Light.intensity")));
}

TEST_F(ReplayCommand, ASavedGameContinuesInANewProcess) {
    ASSERT_EQ(run({"--frames", "15", "--save-state", "first.save"}).exit_code, 0);
    ASSERT_EQ(run({"--load-state", "first.save", "--frames", "0", "--save-state", "second.save"}).exit_code,
              0);
    EXPECT_EQ(folder.read("second.save"), folder.read("first.save"));

    const Outcome continued =
        run({"--load-state", "first.save", "--frames", "25", "--record", "rest.recording", "--dump", "-"});
    EXPECT_EQ(continued.output, run({"--frames", "40", "--dump", "-"}).output);
    std::filesystem::remove(folder / "first.save");
    EXPECT_EQ(run({"--replay", "rest.recording", "--dump", "-"}).output, continued.output);
}

}  // namespace
}  // namespace tenon::testing
