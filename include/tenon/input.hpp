// Reading the keyboard, the mouse and gamepads.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// A key, identified by its physical position on a US keyboard, so that WASD is in the same place on every
/// layout. The values are USB HID usage codes.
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

/// A gamepad button, identified by its position. `south` is A on an Xbox pad, and cross on a PlayStation pad.
// clang-format off
enum class GamepadButton : std::uint8_t {
    south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    dpad_up, dpad_down, dpad_left, dpad_right,
};
// clang-format on

/// An analogue axis of a gamepad. Sticks go from -1 to 1, with right and up positive. Triggers go from 0 to
/// 1.
enum class GamepadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// The maximum number of gamepads. Each gets the lowest free number, from 0, and keeps it until it is
/// disconnected.
inline constexpr int max_gamepads = 8;

/// Pass this as a gamepad's number to read all gamepads.
inline constexpr int any_gamepad = -1;

/// The state of the keyboard, the mouse and gamepads. A plugin gets this from `input()`.
///
/// Each press, release, mouse movement or wheel movement is reported in exactly one frame. When read from
/// on_fixed_update, it is reported in exactly one fixed step.
class Input {
public:
    // Input by name. A name is an action or an axis from the project's settings, or a control such as
    // "key.e". An unknown name is an error, which is reported once.

    /// Returns true while the action is held. A stick or a trigger counts as held when it is pushed more than
    /// half way. An action with several controls is pressed by the first control, and released by the last.
    [[nodiscard]] virtual bool held(std::string_view action) const = 0;

    /// Returns true if the action was pressed since the last frame or fixed step.
    [[nodiscard]] virtual bool pressed(std::string_view action) const = 0;

    /// Returns true if the action was released since the last frame or fixed step.
    [[nodiscard]] virtual bool released(std::string_view action) const = 0;

    /// Returns the value of an axis, from -1 to 1. Mouse movement that is bound to the axis adds its pixels
    /// or wheel notches to the value.
    [[nodiscard]] virtual float axis(std::string_view name) const = 0;

    /// Returns two axes as a vector. Its length is limited to 1, so that diagonal movement is not faster.
    [[nodiscard]] Vec2 direction(std::string_view x, std::string_view y) const {
        const Vec2 both{axis(x), axis(y)};
        return both / glm::max(glm::length(both), 1.0F);
    }

    /// Returns the names of the project's actions and axes, in alphabetical order.
    [[nodiscard]] virtual std::vector<std::string> actions() const = 0;

    /// Returns the controls that are bound to an action or an axis. They are spelled as in the settings, such
    /// as "key.space", "mouse.left" or "-gamepad.left_x".
    [[nodiscard]] virtual std::vector<std::string> bindings(std::string_view name) const = 0;

    /// Replaces the controls of an action or an axis, and keeps the player's choice in the save data. If the
    /// name or a control is unknown, it logs an error and returns false.
    virtual bool rebind(std::string_view name, const std::vector<std::string>& controls) = 0;

    /// Restores the bindings from the project's settings.
    virtual void reset_bindings() = 0;

    /// Returns a control that was just pressed or pushed more than half way, or an empty string. Use it for a
    /// "Press a key…" prompt.
    [[nodiscard]] virtual std::string pressed_control() const = 0;

    // Input from specific keys and buttons.

    [[nodiscard]] virtual bool held(Key key) const = 0;
    [[nodiscard]] virtual bool pressed(Key key) const = 0;
    [[nodiscard]] virtual bool released(Key key) const = 0;

    /// Returns -1, 0 or 1, from a pair of opposite keys.
    [[nodiscard]] float axis(Key negative, Key positive) const {
        return static_cast<float>(held(positive)) - static_cast<float>(held(negative));
    }

    [[nodiscard]] virtual bool held(MouseButton button) const = 0;
    [[nodiscard]] virtual bool pressed(MouseButton button) const = 0;
    [[nodiscard]] virtual bool released(MouseButton button) const = 0;

    /// Returns the mouse position in pixels, right and down from the top left corner of the game's screen.
    [[nodiscard]] virtual Vec2 mouse_position() const = 0;

    /// Returns how many pixels the mouse has moved since the last frame or fixed step.
    [[nodiscard]] virtual Vec2 mouse_delta() const = 0;

    /// Returns the size of the game's screen in pixels.
    [[nodiscard]] virtual Vec2 screen_size() const = 0;

    /// Returns true if the cursor is locked. A locked cursor is hidden and stays in the window, and
    /// mouse_delta() is not limited by the edges of the screen.
    [[nodiscard]] virtual bool cursor_locked() const = 0;
    virtual void set_cursor_locked(bool locked) = 0;

    /// Turn text input on while the player types, for example a name. It is off at first, because the system
    /// may show an input method's window while it is on.
    [[nodiscard]] virtual bool text_input() const = 0;
    virtual void set_text_input(bool on) = 0;

    /// Returns the UTF-8 text that was typed since the last frame or fixed step, while text input was on. It
    /// has no control characters, so read Backspace and Enter as keys.
    ///
    /// It includes what the player pastes with Ctrl+V.
    [[nodiscard]] virtual std::string typed_text() const = 0;

    /// Returns the unfinished text of an input method. Show it at the caret, until it arrives in
    /// typed_text().
    [[nodiscard]] virtual std::string composition() const = 0;

    /// Tells the input method where the caret is on the screen, so that it opens its window there.
    virtual void set_caret_position(const Vec2& pixel) = 0;

    /// Returns true if a letter from 'a' to 'z' was pressed with Ctrl, while text input was on. Unlike a Key,
    /// it follows the keyboard's layout.
    [[nodiscard]] virtual bool pressed_shortcut(char letter) const = 0;

    /// Puts text on the system's clipboard.
    virtual void copy_text(std::string_view text) = 0;

    /// Hides the whole keyboard from the actions and axes until the end of this frame. Call it in each frame
    /// in which the player is typing.
    virtual void consume_keyboard() = 0;

    /// Returns how many notches the wheel has turned since the last frame or fixed step. Positive y is away
    /// from the player, and positive x is to the right.
    [[nodiscard]] virtual Vec2 mouse_wheel() const = 0;

    // A gamepad that is not connected reports no input. Disconnecting a gamepad releases its buttons.
    [[nodiscard]] bool gamepad_connected(int gamepad = any_gamepad) const { return has_gamepad(gamepad); }
    [[nodiscard]] bool held(GamepadButton button) const { return held(button, any_gamepad); }
    [[nodiscard]] bool pressed(GamepadButton button) const { return pressed(button, any_gamepad); }
    [[nodiscard]] bool released(GamepadButton button) const { return released(button, any_gamepad); }
    [[nodiscard]] virtual bool held(GamepadButton button, int gamepad) const = 0;
    [[nodiscard]] virtual bool pressed(GamepadButton button, int gamepad) const = 0;
    [[nodiscard]] virtual bool released(GamepadButton button, int gamepad) const = 0;

    /// Returns the value of a gamepad axis. It is exactly 0 inside the dead zone, and rises smoothly from the
    /// edge of that zone. With several gamepads, the one that is pushed furthest is used.
    [[nodiscard]] float axis(GamepadAxis which) const { return axis(which, any_gamepad); }
    [[nodiscard]] virtual float axis(GamepadAxis which, int gamepad) const = 0;

    /// Hides a press from the actions that are bound to that control. Call it from a user interface that has
    /// handled the press.
    virtual void consume_press(Key key) = 0;
    virtual void consume_press(MouseButton button) = 0;
    virtual void consume_press(GamepadButton button) = 0;

protected:
    ~Input() = default;

    [[nodiscard]] virtual bool has_gamepad(int gamepad) const = 0;
};

}  // namespace tenon
