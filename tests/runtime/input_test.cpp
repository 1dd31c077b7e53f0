// Actions and axes, from the project's file to a fixed step.
#include "project/project.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct JumpCounter : ComponentPlugin {
    std::array<int, 4> seen{};  // Presses and releases, counted in frames and in fixed steps.
    void on_update(float /*seconds*/) override { count(0); }
    void on_fixed_update(float /*seconds*/) override { count(2); }
    void count(std::size_t first) {
        seen.at(first) += input().pressed("jump") ? 1 : 0;
        seen.at(first + 1) += input().released("jump") ? 1 : 0;
    }
};
TENON_COMPONENT(JumpCounter, "Tests/Jump Counter");

GameSettings with_input(std::string_view input, Log& log) {
    const Scratch folder;
    folder.write("tenon.json",
                 std::string{"{\"tenon\": 1, \"settings\": {\"input\":\n"} + std::string{input} + "}}");
    return game_settings_of(must(Project::find(folder.path())), Registry{}, log);
}

GameSettings usual_input() {
    Log log;
    return with_input(R"({"dead_zone": 0.5, "actions": {"jump": ["key.space", "gamepad.south"]},
                          "axes": {"x": ["-key.a", "key.d", "gamepad.left_x"], "look": ["mouse.x"]}})",
                      log);
}

TEST(Actions, EachPressAndReleaseIsSeenOnceAtAnyFrameRate) {
    for (const double seconds : {0.001, 1.0 / 60, 0.07}) {
        TestGame test{usual_input()};
        const JumpCounter& counter = *test.game.world().create("Counter").add<JumpCounter>();
        for (int tap = 0; tap < 3; ++tap) {
            test.game.world().input_state().set_key(Key::space, true);
            test.game.world().input_state().set_key(Key::space, false);
            for (int frame = 0; frame < 40; ++frame) {
                test.game.advance(seconds);
            }
        }
        EXPECT_THAT(counter.seen, ::testing::Each(3)) << seconds;
    }
}

TEST(Actions, AxesTakeKeysSticksAndTheMouse) {
    TestGame test{usual_input()};
    InputState& input = test.game.world().input_state();
    input.set_control(must(parse_control("gamepad.left_x")), 0.45F);
    EXPECT_EQ(input.axis("x"), 0);
    input.set_control(must(parse_control("gamepad.left_x")), 0.75F);
    EXPECT_NEAR(input.axis("x"), 0.5F, 0.001F);
    input.set_gamepad_connected(0, false);
    input.set_key(Key::a, true);
    input.move_mouse({0, 0}, {12, 3});
    EXPECT_EQ(input.direction("x", "x"), glm::normalize(Vec2{-1, -1}));
    EXPECT_EQ(input.axis("look"), 12);
    EXPECT_FALSE(input.held("jmup") || input.held("jmup"));
    EXPECT_EQ(test.log.text(), "error: there is no input action or axis 'jmup'; did you mean 'jump'?\n");
}

TEST(Actions, ATriggerIsHeldOnlyThroughAnAction) {
    TestGame test{usual_input()};
    EXPECT_FALSE(test.game.world().input().held("gamepad.left_trigger"));
    EXPECT_EQ(test.log.text(),
              "error: 'gamepad.left_trigger' is a control, not an action; bind it to an action\n");
}

TEST(Actions, APressThatAButtonTakesIsNoActionButIsStillAControl) {
    TestGame test{usual_input()};
    InputState& input = test.game.world().input_state();
    const Entity entity = test.game.world().create("Menu");
    const JumpCounter& counter = *entity.add<JumpCounter>();
    entity.add<HudButton>()->takes_focus = true;
    input.set_control(must(parse_control("gamepad.south")), 1);
    input.set_key(Key::keypad5, true);
    EXPECT_TRUE(input.pressed("gamepad.south") && input.held("key.keypad5"));
    EXPECT_EQ(input.axis("-key.keypad5"), -1);
    test.game.step();
    EXPECT_THAT(counter.seen, ::testing::Each(0));

    input.move_mouse({0, 0}, {12, 3});
    input.set_cursor_locked(true);
    EXPECT_EQ(input.axis("look"), 0);
    EXPECT_EQ(test.log.text(), "");
}

TEST(Actions, APluggedGamepadIsAnnounced) {
    TestGame test{usual_input()};
    std::vector<bool> changes;
    test.game.world().create("Ear").add<JumpCounter>()->listen<GamepadChanged>(
        [&](const GamepadChanged& change) { changes.push_back(change.connected); });
    for (const bool connected : {true, true, false}) {
        test.game.world().input_state().set_gamepad_connected(1, connected);
        test.game.step();
    }
    EXPECT_THAT(changes, ElementsAre(true, false));
}

TEST(Actions, ThePlayersBindingsOutlastTheGame) {
    const Scratch home;
    GameSettings settings = usual_input();
    settings.store_file = home / "saves.json";
    EXPECT_TRUE(TestGame{settings}.game.world().input().rebind("jump", {"mouse.right"}));
    TestGame later{settings};
    Input& input = later.game.world().input();
    EXPECT_FALSE(input.rebind("jump", {"key.spcae"}));
    EXPECT_THAT(input.bindings("jump"), ElementsAre("mouse.right"));
    input.reset_bindings();
    EXPECT_THAT(input.bindings("jump"), ElementsAre("key.space", "gamepad.south"));
}

TEST(Actions, ABadControlIsNamedWithItsLineAndCostsOnlyItself) {
    RecordingLog log;
    const GameSettings settings = with_input(R"({"actions": {"jump": ["key.spcae", "key.j"]}})", log);
    EXPECT_THAT(log.text(),
                ::testing::AllOf(HasSubstr("tenon.json:2: error: jump: "), HasSubstr("'key.space'")));
    EXPECT_EQ(settings.input.bindings.at("jump").size(), 1U);
}

}  // namespace
}  // namespace tenon::testing
