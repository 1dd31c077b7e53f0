// Numbers are stored as decimals instead of doubles. A document does not know whether a number is a float, a
// double or a 64-bit integer, and only the decimal converts to each of them exactly.
#include "document/json/value.hpp"

#include <array>
#include <charconv>
#include <cstring>

namespace tenon {
namespace {

constexpr std::size_t max_inline_digits = 14;

/// The parts of a JSON number without its sign: (whole.fraction) * 10^exponent.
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

/// A single-pass fast path for a few digits with an optional decimal point, which covers nearly every number
/// in a file.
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
    number.exponent = point < text.size() ? -static_cast<int>(text.size() - point - 1) : 0;
    return number;
}

/// Uses plain notation from 1e-6 up to 1e21 and exponent notation otherwise, as JavaScript does.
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
    if (const std::optional<ShortDecimal> simple = read_short(text.substr(negative ? 1 : 0))) {
        return decimal(negative, simple->digits, simple->exponent);
    }
    const std::optional<Spelling> number = take_apart(text);
    if (!number) {
        return {};
    }
    std::uint64_t digits = 0;
    std::size_t significant = 0;
    std::size_t zeros = 0;  // The zeros since the last non-zero digit.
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
        return packed(negative, digits, exponent);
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
    std::array<char, 20> spelled{};
    const char* end = std::to_chars(spelled.begin(), spelled.end(), digits()).ptr;
    print_decimal(text, negative(), {spelled.data(), end}, exponent());
}

template <class Real>
std::optional<Real> Value::real_from_text() const {
    if (kind() != Kind::number) {
        return std::nullopt;
    }
    std::string text;
    print_number(text);
    Real real = 0;
    const bool in_range = std::from_chars(text.data(), text.data() + text.size(), real).ec == std::errc{};
    // A number that underflows becomes 0.
    return in_range || text.contains("e-") ? std::optional{real} : std::nullopt;
}

template std::optional<float> Value::real_from_text() const;
template std::optional<double> Value::real_from_text() const;

template <class Integer>
std::optional<Integer> Value::as_integer() const {
    if (kind() != Kind::number) {
        return std::nullopt;
    }
    // Multiplying 14 digits by these powers cannot overflow.
    static constexpr std::array<std::uint64_t, 5> powers{1, 10, 100, 1000, 10'000};
    if (const auto power = static_cast<std::size_t>(exponent());
        !on_heap() && power < powers.size() && (!negative() || digits() == 0)) {
        return static_cast<Integer>(digits() * powers[power]);
    }
    std::string text;
    print_number(text);
    Integer integer = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), integer);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{integer} : std::nullopt;
}

std::optional<std::int64_t> Value::as_int64() const {
    return as_integer<std::int64_t>();
}

std::optional<std::uint64_t> Value::as_uint64() const {
    return as_integer<std::uint64_t>();
}

}  // namespace tenon
