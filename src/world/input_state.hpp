// The keyboard, the mouse and gamepads as a window reports them, turned into what a frame and a fixed step
// each see.
#pragma once

#include <tenon/input.hpp>

#include <array>
#include <bitset>

namespace tenon {

class InputState final : public Input {
public:
    /// The parts of their travel in which sticks and triggers count as at rest.
    static constexpr float stick_dead_zone = 0.2F;
    static constexpr float trigger_dead_zone = 0.05F;

    // Call these between frames. Repeats are ignored, and so is a gamepad that is not connected.
    void set_key(Key key, bool down);
    void set_mouse_button(MouseButton button, bool down);
    void move_mouse(Vec2 position, Vec2 delta);
    void turn_wheel(Vec2 notches);
    void set_gamepad_connected(int gamepad, bool connected);
    void set_gamepad_button(int gamepad, GamepadButton button, bool down);

    /// `value` is as the device gives it, with no dead zone.
    void set_gamepad_axis(int gamepad, GamepadAxis which, float value);

    /// For when the window loses the keyboard. Gamepads are left as they are.
    void release_all();

    using Input::axis;
    using Input::held;
    using Input::pressed;
    using Input::released;

    [[nodiscard]] bool held(Key key) const override;
    [[nodiscard]] bool pressed(Key key) const override;
    [[nodiscard]] bool released(Key key) const override;
    [[nodiscard]] bool held(MouseButton button) const override;
    [[nodiscard]] bool pressed(MouseButton button) const override;
    [[nodiscard]] bool released(MouseButton button) const override;
    [[nodiscard]] Vec2 mouse_position() const override { return mouse_position_; }
    [[nodiscard]] Vec2 mouse_delta() const override { return unseen().mouse_delta; }
    [[nodiscard]] Vec2 mouse_wheel() const override { return unseen().mouse_wheel; }
    [[nodiscard]] bool held(GamepadButton button, int gamepad) const override;
    [[nodiscard]] bool pressed(GamepadButton button, int gamepad) const override;
    [[nodiscard]] bool released(GamepadButton button, int gamepad) const override;
    [[nodiscard]] float axis(GamepadAxis which, int gamepad) const override;

    void begin_fixed_step() { in_fixed_step_ = true; }
    void end_fixed_step();
    void end_frame() { unseen_by_frame_ = {}; }

    /// Every key and button has a bit: keys first, then the mouse, then each gamepad.
    using Buttons = std::bitset<512>;

private:
    using Axes = std::array<float, 6>;

    struct Events {
        Buttons pressed;
        Buttons released;
        Vec2 mouse_delta{0};
        Vec2 mouse_wheel{0};
    };

    [[nodiscard]] bool has_gamepad(int gamepad) const override;
    [[nodiscard]] const Events& unseen() const { return in_fixed_step_ ? unseen_by_step_ : unseen_by_frame_; }
    void set_button(std::size_t bit, bool down);

    Buttons held_;
    Vec2 mouse_position_{0};
    std::bitset<max_gamepads> connected_;
    std::array<Axes, max_gamepads> axes_{};

    // A frame may hold no fixed step or several, so each keeps what it has yet to see.
    Events unseen_by_frame_;
    Events unseen_by_step_;
    bool in_fixed_step_ = false;
};

}  // namespace tenon
