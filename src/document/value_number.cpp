// Numbers are kept as decimals, not as doubles. A document does not know whether a number is meant as a
// float, a double or a 64-bit integer, and only the decimal converts to each of them exactly.
#include "document/value.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

namespace tenon {
namespace {

// An inline number is sign * digits * 10^exponent, where `digits` does not end in 0. Any other is its text.
constexpr std::uint64_t sign_bit = 0x10;
constexpr unsigned exponent_shift = 8;
constexpr unsigned digits_shift = 16;
constexpr std::size_t max_inline_digits = 14;

std::uint64_t digits_of(std::uint64_t bits) {
    return bits >> digits_shift;
}

int exponent_of(std::uint64_t bits) {
    return static_cast<std::int8_t>(bits >> exponent_shift);
}

/// A JSON number taken apart, less its sign: (whole.fraction) * 10^exponent.
struct Spelling {
    std::string_view whole;
    std::string_view fraction;
    std::int64_t exponent = 0;
    bool exponent_overflows = false;
};

bool skip(std::string_view& text, char letter) {
    const bool found = text.starts_with(letter);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view take_digits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') {
        ++count;
    }
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

std::optional<Spelling> take_apart(std::string_view text) {
    skip(text, '-');
    Spelling number{.whole = take_digits(text)};
    if (number.whole.empty() || (number.whole.size() > 1 && number.whole.front() == '0')) {
        return std::nullopt;
    }
    if (skip(text, '.')) {
        number.fraction = take_digits(text);
        if (number.fraction.empty()) {
            return std::nullopt;
        }
    }
    if (skip(text, 'e') || skip(text, 'E')) {
        const bool negative = !skip(text, '+') && skip(text, '-');
        const std::string_view digits = take_digits(text);
        if (digits.empty()) {
            return std::nullopt;
        }
        std::int32_t size = 0;
        number.exponent_overflows = std::from_chars(digits.begin(), digits.end(), size).ec != std::errc{};
        number.exponent = negative ? -size : size;
    }
    return text.empty() ? std::optional{number} : std::nullopt;
}

struct ShortDecimal {
    std::uint64_t digits = 0;
    int exponent = 0;
};

/// Nearly every number in a file is a few digits with perhaps a point among them, and takes this one pass.
std::optional<ShortDecimal> read_short(std::string_view text) {
    if (text.empty() || text.size() > max_inline_digits) {
        return std::nullopt;
    }
    ShortDecimal number;
    std::size_t point = text.size();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const auto digit = static_cast<unsigned>(text[at] - '0'); digit < 10) {
            number.digits = (number.digits * 10) + digit;
        } else if (text[at] != '.' || std::exchange(point, at) != text.size()) {
            return std::nullopt;
        }
    }
    if (point == 0 || point + 1 == text.size() || (point > 1 && text.front() == '0')) {
        return std::nullopt;
    }
    number.exponent =
        point < text.size() && number.digits != 0 ? -static_cast<int>(text.size() - point - 1) : 0;
    for (; number.digits % 10 == 0 && number.digits != 0; number.digits /= 10) {
        ++number.exponent;
    }
    return number;
}

/// Plain notation from 1e-6 up to 1e21, as JavaScript prints, and an exponent outside that.
void print_decimal(std::string& text, bool negative, std::string_view digits, std::int64_t exponent) {
    if (negative) {
        text += '-';
    }
    const std::int64_t point = std::ssize(digits) + exponent;
    if (point > 21 || point < -5) {
        text += digits.front();
        text.append(digits.size() > 1 ? "." : "").append(digits.substr(1));
        text.append("e").append(std::to_string(point - 1));
    } else if (exponent >= 0) {
        text.append(digits).append(static_cast<std::size_t>(exponent), '0');
    } else if (point > 0) {
        text.append(digits.substr(0, static_cast<std::size_t>(point)));
        text += '.';
        text.append(digits.substr(static_cast<std::size_t>(point)));
    } else {
        text.append("0.").append(static_cast<std::size_t>(-point), '0').append(digits);
    }
}

template <class Number, class... Format>
Value number_from(Number value, Format... format) {
    std::array<char, 32> text{};
    return Value::parse_number({text.data(), std::to_chars(text.begin(), text.end(), value, format...).ptr});
}

}  // namespace

Value Value::number(float value) {
    return number_from(value, std::chars_format::scientific);
}

Value Value::number(double value) {
    return number_from(value, std::chars_format::scientific);
}

Value Value::number(std::int64_t value) {
    return number_from(value);
}

Value Value::number(std::uint64_t value) {
    return number_from(value);
}

Value Value::parse_number(std::string_view text) {
    const bool negative = text.starts_with('-');
    const auto packed = [negative](std::uint64_t digits, std::int64_t exponent) {
        return Value{tag(Kind::number) | (negative ? sign_bit : 0) | (digits << digits_shift) |
                     (std::uint64_t{static_cast<std::uint8_t>(exponent)} << exponent_shift)};
    };
    if (const std::optional<ShortDecimal> simple = read_short(text.substr(negative ? 1 : 0))) {
        return packed(simple->digits, simple->exponent);
    }
    const std::optional<Spelling> number = take_apart(text);
    if (!number) {
        return {};
    }
    std::uint64_t digits = 0;
    std::size_t significant = 0;
    std::size_t zeros = 0;  // since the last other digit
    for (const std::string_view run : {number->whole, number->fraction}) {
        for (const char digit : run) {
            if (digit == '0') {
                zeros += significant > 0 ? 1 : 0;
                continue;
            }
            for (significant += zeros + 1; zeros > 0; --zeros) {
                digits *= 10;
            }
            digits = (digits * 10) + static_cast<std::uint64_t>(digit - '0');
        }
    }
    const std::int64_t exponent =
        significant == 0 ? 0
                         : number->exponent - std::ssize(number->fraction) + static_cast<std::int64_t>(zeros);
    if (significant <= max_inline_digits && std::in_range<std::int8_t>(exponent) &&
        !number->exponent_overflows) {
        return packed(digits, exponent);
    }

    std::string canonical;
    if (number->exponent_overflows) {
        canonical = text;
    } else {
        const std::string all = std::string{number->whole}.append(number->fraction);
        print_decimal(canonical, negative, all.substr(all.find_first_not_of('0'), significant), exponent);
    }
    Value value = allocate(Kind::number, canonical.size(), 1);
    std::memcpy(value.payload<char>().data(), canonical.data(), canonical.size());
    return value;
}

void Value::print_number(std::string& text) const {
    if (on_heap()) {
        text += bytes();
        return;
    }
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), digits_of(bits_)).ptr;
    print_decimal(text, (bits_ & sign_bit) != 0, {digits.data(), end}, exponent_of(bits_));
}

template <class Real>
std::optional<Real> Value::as_real() const {
    if (kind() != Kind::number) {
        return std::nullopt;
    }
    // The digits and these powers of ten are exact as doubles, so one operation rounds correctly. Rounding
    // that again to a float is right too, unless it fell exactly halfway between two floats.
    static constexpr std::array<double, 16> powers{1,   10,  100,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    if (const auto power = static_cast<std::size_t>(std::abs(exponent_of(bits_)));
        !on_heap() && power < powers.size()) {
        const auto digits = static_cast<double>(static_cast<std::int64_t>(digits_of(bits_)));
        const double size = exponent_of(bits_) < 0 ? digits / powers[power] : digits * powers[power];
        constexpr std::uint64_t half_a_float_step = 1U << 28U;
        if (std::same_as<Real, double> ||
            std::bit_cast<std::uint64_t>(size) % (2 * half_a_float_step) != half_a_float_step) {
            return static_cast<Real>((bits_ & sign_bit) != 0 ? -size : size);
        }
    }
    std::string text;
    print_number(text);
    Real real = 0;
    const bool in_range = std::from_chars(text.data(), text.data() + text.size(), real).ec == std::errc{};
    return in_range || text.contains("e-") ? std::optional{real} : std::nullopt;  // What is too small is 0.
}

template <class Integer>
std::optional<Integer> Value::as_integer() const {
    if (kind() != Kind::number) {
        return std::nullopt;
    }
    static constexpr std::array<std::uint64_t, 5> powers{1, 10, 100, 1000, 10'000};  // which cannot overflow
    if (const auto power = static_cast<std::size_t>(exponent_of(bits_));
        !on_heap() && power < powers.size() && ((bits_ & sign_bit) == 0 || digits_of(bits_) == 0)) {
        return static_cast<Integer>(digits_of(bits_) * powers[power]);
    }
    std::string text;
    print_number(text);
    Integer integer = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), integer);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{integer} : std::nullopt;
}

std::optional<float> Value::as_float() const {
    return as_real<float>();
}

std::optional<double> Value::as_double() const {
    return as_real<double>();
}

std::optional<std::int64_t> Value::as_int64() const {
    return as_integer<std::int64_t>();
}

std::optional<std::uint64_t> Value::as_uint64() const {
    return as_integer<std::uint64_t>();
}

}  // namespace tenon
