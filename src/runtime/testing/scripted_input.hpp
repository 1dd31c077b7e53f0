// Operates controls, actions and axes for a test, with the same events that a player's devices send.
#pragma once

#include "world/input/input_state.hpp"

namespace tenon {

class ScriptedInput {
public:
    explicit ScriptedInput(InputState& input) : input_(&input) {}

    /// See GameTest::set().
    [[nodiscard]] Result<> set(std::string_view name, float value);

    /// Moves the mouse along the axes that are set. Call it before each frame.
    void move_mouse_axes();

private:
    [[nodiscard]] Result<Control> choose_control(std::string_view name, float value) const;
    void operate(Control control, float value);
    void push_gamepad_axis(GamepadAxis axis, float value);

    InputState* input_;
    std::map<std::string, Control, std::less<>> controls_in_use_;
    Vec4 mouse_speeds_{0};
    std::array<Vec2, 2> sticks_{Vec2{0}, Vec2{0}};
};

}  // namespace tenon
