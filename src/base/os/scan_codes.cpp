#include "base/os/scan_codes.hpp"

#include <initializer_list>

namespace tenon::os {

std::optional<Key> key_at(std::uint32_t scan_code) {
    using enum Key;
    struct Run {
        std::uint32_t first_code;
        std::initializer_list<Key> keys;
    };
    // clang-format off
    static const Run runs[] = {
        {9, {escape, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0, minus, equals}},
        {22, {backspace, tab, q, w, e, r, t, y, u, i, o, p, left_bracket, right_bracket, enter}},
        {37, {left_control, a, s, d, f, g, h, j, k, l, semicolon, apostrophe, grave}},
        {50, {left_shift, backslash, z, x, c, v, b, n, m, comma, period, slash, right_shift}},
        {63, {keypad_multiply, left_alt, space, caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, num_lock}},
        {79, {keypad7, keypad8, keypad9, keypad_minus, keypad4, keypad5, keypad6, keypad_plus}},
        {87, {keypad1, keypad2, keypad3, keypad0, keypad_period}},
        {95, {f11, f12}},
        {104, {keypad_enter, right_control, keypad_divide}},
        {108, {right_alt}},
        {110, {home, up, page_up, left, right, end, down, page_down, insert, delete_}},
        {133, {left_super, right_super}},
    };
    // clang-format on
    for (const auto& [first_code, keys] : runs) {
        if (scan_code >= first_code && scan_code - first_code < keys.size()) {
            return keys.begin()[scan_code - first_code];
        }
    }
    return std::nullopt;
}

}  // namespace tenon::os
