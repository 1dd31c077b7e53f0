// What the player is doing with the keyboard, the mouse and gamepads.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// A key by its place on a US keyboard, so that WASD is one cluster on every layout. The values are USB HID
/// usage codes.
// clang-format off
enum class Key : std::uint8_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    insert = 73, home, page_up, delete_, end, page_down, right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0, keypad_period,
    left_control = 224, left_shift, left_alt, left_super, right_control, right_shift, right_alt, right_super,
};
// clang-format on

enum class MouseButton : std::uint8_t { left, right, middle, back, forward };

/// By its place: `south` is A on an Xbox pad and the cross on a PlayStation's.
// clang-format off
enum class GamepadButton : std::uint8_t {
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    dpad_up, dpad_down, dpad_left, dpad_right,
};
// clang-format on

/// Sticks go from -1 to 1, with right and up positive. Triggers go from 0 to 1.
enum class GamepadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// A gamepad takes the lowest free number, from 0, and keeps it until it is unplugged.
inline constexpr int max_gamepads = 8;
inline constexpr int any_gamepad = -1;

/// What happens at a moment (a press, a release, movement, the wheel) is seen in exactly one frame and, asked
/// from on_fixed_update, in exactly one fixed step.
class Input {
public:
    // By the names that the project's settings give, or by a control such as "key.e". An unknown name is an
    // error, reported once.

    /// A stick or a trigger counts as held past half way. With several controls, an action is pressed by the
    /// first and released by the last.
    [[nodiscard]] virtual bool held(std::string_view action) const = 0;
    [[nodiscard]] virtual bool pressed(std::string_view action) const = 0;
    [[nodiscard]] virtual bool released(std::string_view action) const = 0;

    /// From -1 to 1, plus the pixels or notches of any mouse movement that is bound to it.
    [[nodiscard]] virtual float axis(std::string_view name) const = 0;

    /// Two axes, shortened to a length of 1 so that a diagonal is no faster.
    [[nodiscard]] Vec2 direction(std::string_view x, std::string_view y) const {
        const Vec2 both{axis(x), axis(y)};
        return both / glm::max(glm::length(both), 1.0F);
    }

    /// Controls are spelled as in the settings: "key.space", "mouse.left", "-gamepad.left_x".
    [[nodiscard]] virtual std::vector<std::string> bindings(std::string_view name) const = 0;

    /// The player's choice, which the store keeps. False, with an error, for an unknown name or control.
    virtual bool rebind(std::string_view name, const std::vector<std::string>& controls) = 0;
    virtual void reset_bindings() = 0;

    /// A control that was pressed, or pushed past half way, just now; or empty. For "Press a key…".
    [[nodiscard]] virtual std::string pressed_control() const = 0;

    // By the controls themselves.

    [[nodiscard]] virtual bool held(Key key) const = 0;
    [[nodiscard]] virtual bool pressed(Key key) const = 0;
    [[nodiscard]] virtual bool released(Key key) const = 0;

    /// -1, 0 or 1, from a pair of opposed keys.
    [[nodiscard]] float axis(Key negative, Key positive) const {
        return static_cast<float>(held(positive)) - static_cast<float>(held(negative));
    }

    [[nodiscard]] virtual bool held(MouseButton button) const = 0;
    [[nodiscard]] virtual bool pressed(MouseButton button) const = 0;
    [[nodiscard]] virtual bool released(MouseButton button) const = 0;

    /// In pixels, right and down from the top left corner of the game's picture.
    [[nodiscard]] virtual Vec2 mouse_position() const = 0;

    /// Pixels moved since the last frame or fixed step.
    [[nodiscard]] virtual Vec2 mouse_delta() const = 0;

    /// Of the game's picture, in pixels.
    [[nodiscard]] virtual Vec2 screen_size() const = 0;

    /// A locked cursor is hidden and stays in the window, and mouse_delta() meets no edge.
    [[nodiscard]] virtual bool cursor_locked() const = 0;
    virtual void set_cursor_locked(bool locked) = 0;

    /// Notches turned since then: y away from the player, x to the right.
    [[nodiscard]] virtual Vec2 mouse_wheel() const = 0;

    // A gamepad that is not plugged in is at rest, and unplugging one releases its buttons.
    [[nodiscard]] bool gamepad_connected(int gamepad = any_gamepad) const { return has_gamepad(gamepad); }
    [[nodiscard]] bool held(GamepadButton button) const { return held(button, any_gamepad); }
    [[nodiscard]] bool pressed(GamepadButton button) const { return pressed(button, any_gamepad); }
    [[nodiscard]] bool released(GamepadButton button) const { return released(button, any_gamepad); }
    [[nodiscard]] virtual bool held(GamepadButton button, int gamepad) const = 0;
    [[nodiscard]] virtual bool pressed(GamepadButton button, int gamepad) const = 0;
    [[nodiscard]] virtual bool released(GamepadButton button, int gamepad) const = 0;

    /// Exactly 0 near rest, and rising smoothly from the edge of that dead zone. Of several gamepads, the one
    /// that is pushed furthest counts.
    [[nodiscard]] float axis(GamepadAxis which) const { return axis(which, any_gamepad); }
    [[nodiscard]] virtual float axis(GamepadAxis which, int gamepad) const = 0;

    // For a user interface that has acted on a press: the actions bound to that control do not see it.
    virtual void consume_press(Key key) = 0;
    virtual void consume_press(MouseButton button) = 0;
    virtual void consume_press(GamepadButton button) = 0;

protected:
    ~Input() = default;

    [[nodiscard]] virtual bool has_gamepad(int gamepad) const = 0;
};

}  // namespace tenon
