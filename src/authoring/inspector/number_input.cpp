#include "authoring/inspector/number_input.hpp"

#include "base/text/trimming.hpp"
#include "document/codec.hpp"
#include "document/schema/value_fit.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <charconv>
#include <numbers>

namespace tenon {
namespace {

using Real = long double;
static_assert(std::numeric_limits<Real>::digits >= 64, "Arithmetic on 64-bit integers must be exact.");

constexpr Real infinity = std::numeric_limits<Real>::infinity();
constexpr Real not_a_number = std::numeric_limits<Real>::quiet_NaN();

/// A recursive descent parser. Any error results in NaN.
class Calculator {
public:
    explicit Calculator(std::string_view text) : rest_(text) {}

    Real result() {
        const Real value = sum();
        return peek() == '\0' ? value : not_a_number;
    }

private:
    char peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        return rest_.empty() ? '\0' : rest_.front();
    }

    bool take(std::string_view word) {
        const bool found = peek() != '\0' && rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    Real sum() {
        Real value = product();
        while (peek() == '+' || peek() == '-') {
            value += product();  // product() reads the sign.
        }
        return value;
    }

    Real product() {
        for (Real value = factor();;) {
            if (take("*")) {
                value *= factor();
            } else if (take("/")) {
                const Real divisor = factor();
                value = divisor != 0 ? value / divisor : not_a_number;
            } else if (take("%")) {
                value = std::fmod(value, factor());
            } else {
                return value;
            }
        }
    }

    Real factor() {
        constexpr int deepest = 100;
        if (depth_ == deepest) {
            rest_ = "?";
            return not_a_number;
        }
        ++depth_;
        const Real value = take("-") ? -factor() : take("+") ? factor() : power();
        --depth_;
        return value;
    }

    Real power() {
        const Real base = operand();
        if (!take("^")) {
            return base;
        }
        const Real exponent = factor();
        return std::isnan(base) || std::isnan(exponent) ? not_a_number : std::pow(base, exponent);
    }

    Real operand() {
        if (take("(")) {
            const Real value = sum();
            return take(")") ? value : not_a_number;
        }
        if (take("pi")) {
            return std::numbers::pi_v<Real>;
        }
        Real value = not_a_number;
        const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    std::string_view rest_;
    int depth_ = 0;
};

std::string spelling(const Value& number) {
    std::string text{number.text()};
    if (number.kind() == Value::Kind::number) {
        number.print_number(text);
    }
    return text;
}

Real real_of(const Value& number) {
    return Calculator{spelling(number)}.result();
}

/// Converts through the decimal text, so that ten steps of 0.1 make exactly 1.
Real real_of(double hint) {
    return real_of(encode_real(hint));
}

struct Range {
    Real low = -infinity;
    Real high = infinity;

    [[nodiscard]] Real limit(Real number) const { return std::max(low, std::min(number, high)); }
};

Range hinted_range(const FieldType& field) {
    return {.low = field.hints.minimum ? real_of(*field.hints.minimum) : -infinity,
            .high = field.hints.maximum ? real_of(*field.hints.maximum) : infinity};
}

/// Returns the range of finite numbers that the type can hold.
Range type_range(const ValueSchema& type) {
    if (type.kind != ValueKind::integer) {
        const Real largest = type.kind == ValueKind::float32 ? Real{std::numeric_limits<float>::max()}
                                                             : Real{std::numeric_limits<double>::max()};
        return {.low = -largest, .high = largest};
    }
    const Real count = std::ldexp(Real{1}, 8 * type.bytes);
    return type.is_signed ? Range{.low = -count / 2, .high = count / 2 - 1}
                          : Range{.low = 0, .high = count - 1};
}

/// Returns an absent value if the type cannot hold the number.
Value encoded(Real number, const ValueSchema& type) {
    const bool whole = type.kind == ValueKind::integer;
    number = (whole ? std::round(number) : number) + 0;  // Adding 0 turns -0 into 0.
    if (type_range(type).limit(number) != number && (whole || !std::isinf(number))) {
        return {};
    }
    if (whole) {
        return number < 0 ? Value::number(static_cast<std::int64_t>(number))
                          : Value::number(static_cast<std::uint64_t>(number));
    }
    return type.kind == ValueKind::float32 ? encode_real(static_cast<float>(number))
                                           : encode_real(static_cast<double>(number));
}

Real power_of_ten_below(Real number) {
    return std::pow(Real{10}, std::floor(std::log10(number)));
}

/// Rounds to the attribute's step, counted from its minimum. If it has no step, rounds to a multiple of
/// `grain`.
Real snapped_to_step(Real number, const FieldType& field, Real grain) {
    const bool stepped = field.hints.step > 0;
    const Real step = stepped ? real_of(field.hints.step) : grain;
    const Real low = hinted_range(field).low;
    const Real origin = stepped && std::isfinite(low) ? low : 0;
    const Real result = origin + (std::round((number - origin) / step) * step);
    return std::abs(result) < step * 1e-9L ? 0 : result;
}

Real change_per_pixel(Real start, const FieldType& field) {
    if (const Range range = hinted_range(field); has_slider(field)) {
        return (range.high - range.low) / 200;
    }
    if (field.hints.step > 0 || field.value->kind == ValueKind::integer) {
        return (field.hints.step > 0 ? real_of(field.hints.step) : 1) / 4;
    }
    return 0.03L * power_of_ten_below(std::max(std::abs(start) / 100, Real{1}));  // Faster from 1000 up.
}

}  // namespace

Result<Value> typed_number(std::string_view text, const Value& current, const FieldType& field) {
    std::string formula = lower_case(trimmed(text, " "));
    std::ranges::replace(formula, ',', '.');
    if (formula.size() > 2 && formula[1] == '=' && std::string_view{"+-*/"}.contains(formula[0])) {
        formula = concat('(', spelling(current), ')', formula[0], '(', formula.substr(2), ')');
    }
    const Real number = Calculator{formula}.result();
    if (std::isnan(number)) {
        return fail(concat(quote(text), " is not a number; type one, or arithmetic such as 2 * (3 + 4)"));
    }
    const Real limited = hinted_range(field).limit(number);
    if (Value exact = Value::parse_number(formula); limited == number && fits(exact, *field.value)) {
        return exact;
    }
    if (Value value = encoded(limited, *field.value)) {
        return value;
    }
    return fail(concat(quote(text), " is out of range; type ", expectation(*field.value)));
}

Value scrubbed_number(const Value& start, double pixels, const FieldType& field) {
    const Real from = real_of(start);
    if (!std::isfinite(from) || pixels == 0) {
        return start;
    }
    const Real rate = change_per_pixel(from, field);
    const Real grain = field.value->kind == ValueKind::integer ? 1 : power_of_ten_below(rate) / 10;
    const Range hinted = hinted_range(field);
    const Range range{.low = std::min(hinted.low, from), .high = std::max(hinted.high, from)};
    const Real moved = range.limit(snapped_to_step(from + (rate * Real{pixels}), field, grain));
    return encoded(type_range(*field.value).limit(moved), *field.value);
}

bool has_slider(const FieldType& field) {
    const Range range = hinted_range(field);
    return std::isfinite(range.low) && std::isfinite(range.high) && range.low < range.high;
}

Value slider_number(double position, const FieldType& field) {
    const Range range = hinted_range(field);
    const Real length = range.high - range.low;
    const Real between =
        snapped_to_step(range.low + (length * Real{position}), field, power_of_ten_below(length / 100));
    const Real number = position <= 0 ? range.low : position >= 1 ? range.high : range.limit(between);
    return encoded(type_range(*field.value).limit(number), *field.value);
}

double slider_position(const Value& number, const FieldType& field) {
    const Range range = hinted_range(field);
    return static_cast<double>((range.limit(real_of(number)) - range.low) / (range.high - range.low));
}

}  // namespace tenon
