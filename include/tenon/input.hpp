// What the player is doing with the keyboard.
#pragma once

#include <cstdint>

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
    left_control = 224, left_shift, left_alt, left_super, right_control, right_shift, right_alt, right_super,
};
// clang-format on

class Input {
public:
    [[nodiscard]] virtual bool held(Key key) const = 0;

    /// True in exactly one frame for each press and, asked from on_fixed_update, in exactly one fixed step.
    [[nodiscard]] virtual bool pressed(Key key) const = 0;
    [[nodiscard]] virtual bool released(Key key) const = 0;

    /// -1, 0 or 1, from a pair of opposed keys.
    [[nodiscard]] float axis(Key negative, Key positive) const {
        return static_cast<float>(held(positive)) - static_cast<float>(held(negative));
    }

protected:
    ~Input() = default;
};

}  // namespace tenon
