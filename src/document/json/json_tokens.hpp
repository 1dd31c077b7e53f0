// The inner loops of JsonReader. Most of them process eight bytes at a time, so the text must end with eight
// zero bytes.
#pragma once

#include "document/json/value.hpp"

#include <array>
#include <cstring>

namespace tenon::json_tokens {

inline constexpr std::uint64_t each_byte = 0x0101010101010101;

inline std::uint64_t eight_bytes(const char* at) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/// Returns the index of the first byte whose high bit is set, or 8 if there is none.
inline unsigned before_first_mark(std::uint64_t marks) {
    return static_cast<unsigned>(std::countr_zero(marks & (each_byte * 0x80))) / 8;
}

inline const char* skip_space(const char* at) {
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
        ++at;
    }
    return at;
}

/// Returns whether this character ends a number, true, false or null.
inline bool ends_word(char letter) {
    static constexpr std::array<bool, 256> table = [] {
        std::array<bool, 256> marks{true};  // The zero byte after the text.
        for (const char mark : std::string_view{" \t\r\n,:[]{}\"/"}) {
            marks[static_cast<unsigned char>(mark)] = true;
        }
        return marks;
    }();
    return table[static_cast<unsigned char>(letter)];
}

/// Returns a pointer to the first quote, backslash, control character or non-ASCII byte.
[[gnu::always_inline]] inline const char* skip_plain_letters(const char* at) {
    while (true) {
        // Subtracting from a byte that is too small causes a borrow. That only corrupts the marks of later
        // bytes, which are not used.
        const std::uint64_t bytes = eight_bytes(at);
        const unsigned count = before_first_mark(bytes | (bytes - (each_byte * ' ')) |
                                                 ((bytes ^ (each_byte * '"')) - each_byte) |
                                                 ((bytes ^ (each_byte * '\\')) - each_byte));
        if (count < 8) {
            return at + count;
        }
        at += 8;
    }
}

struct Digits {
    std::uint64_t value = 0;
    unsigned count = 0;
};

/// Parses up to eight decimal digits.
[[gnu::always_inline]] inline Digits digits_at(const char* at) {
    const std::uint64_t bytes = eight_bytes(at) ^ (each_byte * '0');
    const unsigned count = before_first_mark(bytes | (bytes + (each_byte * (0x80 - 10))));
    // Combine adjacent digits into groups of two, then four, then eight.
    std::uint64_t value = bytes << ((64 - (8 * count)) % 64);
    value = ((value * 10) + (value >> 8U)) & 0x00ff00ff00ff00ff;
    value = ((value * 100) + (value >> 16U)) & 0x0000ffff0000ffff;
    return {.value = ((value * 10'000) + (value >> 32U)) & 0xffffffff, .count = count};
}

/// The fast path for a number with no exponent and at most seven digits on each side of the decimal point,
/// which covers nearly all numbers. For any other text, returns an absent value and leaves `at` unchanged.
[[gnu::always_inline]] inline Value take_short_number(const char*& at) {
    static constexpr std::array<std::uint64_t, 8> powers{1,      10,      100,       1000,
                                                         10'000, 100'000, 1'000'000, 10'000'000};
    const bool negative = *at == '-';
    const char* end = at + static_cast<int>(negative);
    const Digits whole = digits_at(end);
    if (whole.count % 8 == 0 || (*end == '0' && whole.count > 1)) {
        return {};
    }
    end += whole.count;
    Digits fraction;
    if (*end == '.') {
        fraction = digits_at(end + 1);
        if (fraction.count % 8 == 0) {
            return {};
        }
        end += fraction.count + 1;
    }
    if (*end == 'e' || *end == 'E') {
        return {};
    }
    at = end;
    return Value::decimal(negative, (whole.value * powers[fraction.count]) + fraction.value,
                          -static_cast<int>(fraction.count));
}

}  // namespace tenon::json_tokens
