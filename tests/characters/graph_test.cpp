// How an animation graph chooses its states and blends their clips.
#include "characters/figure.hpp"
#include "support/clone.hpp"
#include "support/programs.hpp"
#include "support/replaced.hpp"
#include "support/values.hpp"

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Graphs : FigureGame {
    static constexpr Vec3 spine{0, 1.5, 0};

    static constexpr std::string_view machine = R"(
        "parameters": {"speed": {}, "tired": {"type": "flag"}, "hit": {"type": "trigger"}},
        "layers": {"Base": {"start": "Idle",
            "states": {"Idle": {"clip": "idle"}, "Lean": {"clip": "lean"},
                       "Hit": {"clip": "raise", "loop": false, "events": [{"time": 0.5, "name": "ouch"}]}},
            "transitions": {
                "go": {"from": "Idle", "to": "Lean", "duration": 1, "conditions": [
                    {"parameter": "speed", "test": "greater", "value": 1}, {"parameter": "tired", "test": "is_not_set"}]},
                "stop": {"from": "Lean", "to": "Idle", "duration": 0, "exit_time": 0.75, "conditions": [{"parameter": "tired"}]},
                "hit": {"to": "Hit", "duration": 0, "conditions": [{"parameter": "hit"}]},
                "recover": {"from": "Hit", "to": "Idle", "duration": 0, "exit_time": 1}}}})";

    [[nodiscard]] const MotionListener& listener() const { return *figure().read<MotionListener>(); }
};

TEST_F(Graphs, ATransitionWaitsForAllItsConditionsAndThenFades) {
    start_graph(machine);
    controller().set_flag("tired", true);
    controller().set_number("speed", 2);
    run(10);
    EXPECT_EQ(controller().state(), "Idle");
    controller().set_flag("tired", false);
    run(30);
    EXPECT_EQ(controller().state(), "Lean");
    EXPECT_NEAR(controller().weight_of("Lean"), 0.5, 1e-4);
    EXPECT_TRUE(near(bone("head"), on_circle(spine, 0.5F, 90 + 45), 1e-3F));
    run(30);
    EXPECT_TRUE(near(bone("head"), on_circle(spine, 0.5F, 180), 1e-3F));
    EXPECT_THAT(listener().entered, ElementsAre("Idle", "Lean"));
    EXPECT_EQ(messages(), "");
}

TEST_F(Graphs, AnExitTimeComesOnceInEachCycleOfALoop) {
    start_graph(machine);
    controller().play("Lean", {.fade = 0});
    run(100);  // The exit time, at 1.5 of the clip's 2 seconds, has just gone by.
    controller().set_flag("tired", true);
    run(108);
    EXPECT_EQ(controller().state(), "Lean");
    run(4);
    EXPECT_EQ(controller().state(), "Idle");
}

TEST_F(Graphs, ATriggerInterruptsAnyStateOnceAndEventsComeAtTheirTime) {
    start_graph(machine);
    run();
    controller().trigger("hit");
    run(29);
    EXPECT_EQ(controller().parameter("hit"), 0);
    EXPECT_THAT(listener().heard, ElementsAre());
    run(2);
    EXPECT_THAT(listener().heard, ElementsAre("ouch"));
    controller().trigger("hit");
    run(120);
    EXPECT_THAT(listener().entered, ElementsAre("Idle", "Hit", "Hit", "Idle"));
    EXPECT_THAT(listener().heard, ElementsAre("ouch", "ouch"));
}

TEST_F(Graphs, TheCharacterAboveTheModelGetsItsEventsTooButAPlainParentDoesNot) {
    for (const bool is_character : {true, false}) {
        start_graph(machine, "", R"("2": {"name": "Owner", "components": {"MotionListener": {}}})");
        const Entity owner = (*this)["Owner"];
        figure().set_parent(owner);
        if (is_character) {
            owner.add<CharacterController>();
        }
        controller().trigger("hit");
        run(40);
        EXPECT_THAT(listener().heard, ElementsAre("ouch"));
        EXPECT_EQ(owner.read<MotionListener>()->heard,
                  is_character ? listener().heard : std::vector<std::string>{});
        EXPECT_EQ(std::ranges::contains(owner.read<MotionListener>()->entered, "Hit"), is_character);
    }
}

TEST_F(Graphs, ALineOfClipsBlendsItsTwoNearest) {
    start_graph(
        R"("parameters": {"x": {}}, "layers": {"Base": {"start": "S", "states": {"S": {"type": "blend_1d",
        "parameter_x": "x", "points": [{"clip": "lean", "x": 4}, {"clip": "nod", "x": -1}, {"clip": "idle"}]}}}})");
    for (const auto& [x, degrees] : {std::pair{0.0F, 0.0F}, {1.0F, 22.5F}, {2.0F, 45.0F}, {9.0F, 90.0F}}) {
        controller().set_number("x", x);
        run();
        EXPECT_TRUE(near(bone("head"), on_circle(spine, 0.5F, 90 + degrees), 1e-3F)) << x;
    }
}

TEST_F(Graphs, ClipsOfDifferentLengthsKeepInStep) {
    start_graph(R"("parameters": {"x": {"value": 0.5}}, "layers": {"Base": {"start": "S", "states": {"S": {
        "type": "blend_1d", "parameter_x": "x", "points": [{"clip": "walk"}, {"clip": "run", "x": 1}]}}}})");
    run(27);  // The cycle takes 0.75 s, of which this is 60%.
    EXPECT_NEAR(controller().cycles(), 0.6, 1e-4);
    EXPECT_TRUE(near(bone("root"), {0, 0, 0.6F * (1.5F + 2) / 2}, 1e-3F));
}

TEST_F(Graphs, APlaneOfClipsPlaysEachAtItsPointAndBlendsBetweenThem) {
    start_graph(R"("parameters": {"x": {}, "y": {}}, "layers": {"Base": {"start": "S", "states": {"S": {
        "type": "blend_2d", "parameter_x": "x", "parameter_y": "y",
        "points": [{"clip": "idle"}, {"clip": "lean", "x": 1}, {"clip": "nod", "y": 1}]}}}})");
    const auto head_at = [this](float x, float y) {
        controller().set_number("x", x);
        controller().set_number("y", y);
        run();
        return bone("head");
    };
    EXPECT_TRUE(near(head_at(1, 0), spine + Vec3{-0.5, 0, 0}, 1e-3F));
    EXPECT_TRUE(near(head_at(0, 1), spine + Vec3{0, 0, 0.5}, 1e-3F));
    EXPECT_TRUE(near(head_at(0.5F, 0), on_circle(spine, 0.5F, 135), 1e-3F));
    const Vec3 between = head_at(0.5F, 0.5F);
    EXPECT_NEAR(between.x, -between.z, 0.02);
    EXPECT_GT(between.z, 0.15);
}

TEST_F(Graphs, ALayerAffectsOnlyItsMaskAndByItsWeight) {
    start_graph(R"("parameters": {"w": {"value": 1}}, "layers": {
        "Base": {"start": "S", "states": {"S": {"clip": "raise", "loop": false, "speed": 100}}},
        "Top": {"order": 1, "weight_parameter": "w", "mask": {"head": 1}, "start": "S", "states": {"S": {"clip": "lean"}}},
        "Mid": {"order": 2, "weight_parameter": "w", "mask": {"hips": 0.5}, "start": "S", "states": {"S": {"clip": "lean"}}}})");
    run();
    EXPECT_TRUE(near(bone("head"), on_circle(spine, 0.5F, 135), 1e-3F));
    controller().set_number("w", 0);
    run();
    EXPECT_TRUE(near(bone("head"), {0, 2, 0}, 1e-3F));
    EXPECT_TRUE(near(bone("hand.l"), {0.5, 2.5, 0}, 1e-3F));
}

TEST_F(Graphs, AnAdditiveLayerAddsToTheOneBelow) {
    start_graph(R"("layers": {"Base": {"start": "S", "states": {"S": {"clip": "lean"}}},
        "More": {"order": 1, "blend": "additive", "reference_clip": "idle", "weight": 0.5, "start": "S",
                 "states": {"S": {"clip": "lean"}}}})");
    run();
    EXPECT_TRUE(near(bone("head"), on_circle(spine, 0.5F, 90 + 135), 1e-3F));
}

TEST_F(Graphs, ASavedGameContinuesInTheMiddleOfAFade) {
    start_graph(machine);
    controller().set_number("speed", 2);
    run(20);
    save();
    run(20);
    const Vec3 head = bone("head");
    start_from();
    run(20);
    EXPECT_TRUE(near(bone("head"), head, 1e-5F));
    EXPECT_THAT(listener().entered, ElementsAre());
}

TEST_F(Graphs, AChangedFileTakesEffectWhilePlaying) {
    start_graph(machine);
    run();
    write_graph(replaced(std::string{machine}, R"("clip": "idle")", R"("clip": "nod")"));
    assets->refresh();
    run();
    EXPECT_TRUE(near(bone("head"), spine + Vec3{0, 0, 0.5}, 1e-3F));
}

TEST_F(Graphs, LuaDrivesOneAndHearsItsStates) {
    folder.write("driver.lua", R"(local Driver = tenon.component { name = "Driver" }
        function Driver:on_start()
            self:listen("AnimationStateEntered", function(event) print(event.state) end)
            self.entity:get("AnimationController"):trigger("hit")
        end
        function Driver:on_clip_event(event) print(event.name, self.entity:get("AnimationController"):state()) end)");
    start_graph(machine, R"("Driver": {})");
    run(70);
    EXPECT_THAT(messages(), ::testing::MatchesRegex(".*: Idle\n.*: Hit\n.*: ouch\tHit\n.*: Idle"));
}

TEST_F(Graphs, AWrongNameIsReportedWithTheNearestOne) {
    start_graph(replaced(std::string{machine}, R"("clip": "lean")", R"("clip": "laen")"));
    run(5);
    EXPECT_THAT(messages(), HasSubstr("states.Lean.clip: there is no clip 'laen'; did you mean 'lean'?"));
    EXPECT_FALSE(controller().set_number("sped", 1));
    EXPECT_FALSE(controller().play("Idel"));
    run(5);
    EXPECT_THAT(messages(), AllOf(HasSubstr("did you mean 'speed'?"), HasSubstr("did you mean 'Idle'?"),
                                  ::testing::Not(HasSubstr("laen"))));
}

TEST_F(Graphs, CheckFindsAMissingClipParameterOrState) {
    write_graph(machine);
    EXPECT_EQ(run_tenon(folder.path(), {"check"}).exit_code, 0) << run_tenon(folder.path(), {"check"});
    std::string broken = replaced(std::string{machine}, R"("clip": "lean")", R"("clip": "jig")");
    broken = replaced(broken, R"({"parameter": "hit"})", R"({"parameter": "hti"})");
    write_graph(replaced(broken, R"("to": "Lean")", R"("to": "Gone")"));
    const Outcome checked = run_tenon(folder.path(), {"check"});
    EXPECT_EQ(checked.exit_code, 1);
    EXPECT_THAT(checked.output + checked.errors,
                AllOf(HasSubstr("figure.data:4"), HasSubstr("no clip 'jig'"), HasSubstr("no parameter 'hti'"),
                      HasSubstr("no state 'Gone'")));
}

TEST_F(Graphs, BranchesMergeByStateAndTransition) {
    const auto write_with = [this](std::string_view state, std::string_view duration) {
        std::string text = replaced(std::string{machine}, R"("states": {)",
                                    concat(R"("states": {")", state, R"(": {"clip": "nod"}, )"));
        text = replaced(
            text, R"("transitions": {)",
            concat(R"("transitions": {")", state, R"(": {"exit_time": 1, "to": ")", state, R"("}, )"));
        write_graph(replaced(text, R"("duration": 1)", duration));
    };
    write_graph(machine);
    Clone clone{folder};
    ASSERT_EQ(run_tenon(folder.path(), {"git-setup"}).exit_code, 0);
    clone.diverge([&] { write_with("Ours", R"("duration": 3)"); },
                  [&] { write_with("Theirs", R"("priority": 2, "duration": 1)"); });
    clone.succeed({"merge", "theirs"});
    const Value layer = json(folder.read("figure.data"))["values"]["layers"]["Base"];
    for (const char* added : {"Ours", "Theirs"}) {
        EXPECT_TRUE(layer["states"][added] && layer["transitions"][added]) << added;
    }
    EXPECT_EQ(layer["transitions"]["go"]["duration"], json("3"));
    EXPECT_EQ(layer["transitions"]["go"]["priority"], json("2"));
}

}  // namespace
}  // namespace tenon::testing
