#include "world/input/input_state.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

TEST(Input, EachEventIsSeenByOneFrameAndOneFixedStep) {
    InputState input;
    input.set_gamepad_connected(2, true);
    for (const bool down : {true, false}) {
        input.set_key(Key::space, down);
        input.set_mouse_button(MouseButton::right, down);
        input.set_gamepad_button(2, GamepadButton::south, down);
        input.move_mouse({30, 40}, {1, 2});
        input.turn_wheel({0, 1});
    }
    const auto seen = [&] {
        return std::vector{input.pressed(Key::space),           input.released(Key::space),
                           input.pressed(MouseButton::right),   input.released(MouseButton::right),
                           input.pressed(GamepadButton::south), input.released(GamepadButton::south, 2),
                           input.mouse_delta() == Vec2(2, 4),   input.mouse_wheel() == Vec2(0, 2)};
    };
    const std::vector all(8, true);
    const std::vector none(8, false);

    EXPECT_EQ(seen(), all);  // A frame too short for a step.
    input.end_frame();
    for (const auto& expected : {all, none}) {
        input.begin_fixed_step();
        EXPECT_EQ(seen(), expected);
        input.end_fixed_step();
    }
    EXPECT_EQ(seen(), none);
    EXPECT_EQ(input.mouse_position(), Vec2(30, 40));
}

TEST(Input, ASticksDeadZoneIsRoundAndKeepsItsDirection) {
    InputState input;
    input.set_gamepad_connected(0, true);
    const auto push = [&](float x, float y) {
        input.set_gamepad_axis(0, GamepadAxis::right_x, x);
        input.set_gamepad_axis(0, GamepadAxis::right_y, y);
        return Vec2{input.axis(GamepadAxis::right_x), input.axis(GamepadAxis::right_y)};
    };
    EXPECT_EQ(push(0.1F, -0.1F), Vec2(0, 0));
    EXPECT_NEAR(push(0.21F, 0).x, 0.0125F, 1e-4F);
    EXPECT_NEAR(push(0.9F, 0.09F).y / push(0.9F, 0.09F).x, 0.1F, 1e-4F);
    EXPECT_NEAR(glm::length(push(-1, 1)), 1, 1e-4F);
}

TEST(Input, LosingTheKeyboardReleasesKeysAndTheMouseButNoGamepad) {
    InputState input;
    input.set_gamepad_connected(0, true);
    input.set_key(Key::w, true);
    input.set_mouse_button(MouseButton::left, true);
    input.set_gamepad_button(0, GamepadButton::start, true);
    input.release_all();
    EXPECT_TRUE(input.released(Key::w) && input.released(MouseButton::left));
    EXPECT_TRUE(input.held(GamepadButton::start));
    for (const int other : {1, max_gamepads, -7}) {
        EXPECT_FALSE(input.held(GamepadButton::start, other) || input.gamepad_connected(other));
    }
}

}  // namespace
}  // namespace tenon::testing
