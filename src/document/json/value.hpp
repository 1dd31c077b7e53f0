// An immutable JSON value. Copies share their contents, so an edit only copies the containers on the path to
// the change, and undo can keep the old value for the cost of a pointer.
//
// A value takes eight bytes. Booleans, numbers of up to 14 digits and strings of up to 7 bytes are stored
// inline. Other values point to a reference-counted block. Values may be shared between threads.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tenon {

struct Member;

class Value {
public:
    /// `absent` is the result of looking up a missing key. It is different from JSON's null.
    enum class Kind : std::uint8_t { absent, null, boolean, number, string, array, object };

    constexpr Value() = default;
    [[gnu::always_inline]] Value(const Value& other) : bits_(other.bits_) { retain(); }
    Value(Value&& other) noexcept : bits_(std::exchange(other.bits_, 0)) {}

    Value& operator=(Value other) noexcept {
        std::swap(bits_, other.bits_);
        return *this;
    }

    [[gnu::always_inline]] ~Value() {
        if (on_heap()) {
            release();
        }
    }

    static Value null() { return Value{tag(Kind::null)}; }
    static Value boolean(bool value) { return Value{tag(Kind::boolean) | (value ? 0x100U : 0U)}; }
    static Value string(std::string_view text);

    /// Stores the shortest decimal that converts back to `value`. JSON has no NaN or infinity, so those give
    /// an absent value.
    static Value number(float value);
    static Value number(double value);
    static Value number(std::int64_t value);
    static Value number(std::uint64_t value);

    /// Returns `digits` × 10^`exponent`. There must be at most 14 digits, and the exponent must be between
    /// -100 and 100.
    [[gnu::always_inline]] static Value decimal(bool negative, std::uint64_t digits, int exponent) {
        if (digits == 0) {
            return packed(negative, 0, 0);
        }
        for (; digits % 10 == 0; digits /= 10) {
            ++exponent;
        }
        return packed(negative, digits, exponent);
    }

    /// Stores the decimal exactly, whatever its length. Returns an absent value if `text` is not a JSON
    /// number.
    static Value parse_number(std::string_view text);

    /// array() and object() move from their arguments. Members keep the given order; see shape.hpp for the
    /// canonical order.
    static Value array(std::span<Value> items);
    static Value object(std::span<Member> members = {});

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(bits_ & kind_mask); }
    explicit operator bool() const { return bits_ != 0; }
    [[nodiscard]] bool is_null() const { return kind() == Kind::null; }
    [[nodiscard]] bool is_string() const { return kind() == Kind::string; }
    [[nodiscard]] bool is_array() const { return kind() == Kind::array; }
    [[nodiscard]] bool is_object() const { return kind() == Kind::object; }

    // These functions return nullopt if the value has a different kind or does not fit the type.
    // Floating-point results are rounded only once, from the decimal.
    [[nodiscard]] std::optional<bool> as_bool() const;
    [[nodiscard, gnu::always_inline]] std::optional<float> as_float() const { return as_real<float>(); }
    [[nodiscard]] std::optional<double> as_double() const { return as_real<double>(); }
    [[nodiscard]] std::optional<std::int64_t> as_int64() const;
    [[nodiscard]] std::optional<std::uint64_t> as_uint64() const;

    /// Returns whether as_float() would succeed, usually without doing the conversion.
    [[nodiscard]] bool fits_float() const {
        constexpr int surely = 24;  // With 14 digits and this exponent, the number is below 1e38.
        return ((bits_ & (kind_mask | inline_bit)) == tag(Kind::number) && exponent() <= surely) ||
               real_from_text<float>();
    }

    /// Appends a number's canonical text.
    void print_number(std::string& text) const;

    // These functions return an empty view if the value has a different kind. The view is only valid as long
    // as this Value object exists.
    [[nodiscard, gnu::always_inline]] std::string_view text() const {
        return is_string() ? bytes() : std::string_view{};
    }
    [[nodiscard, gnu::always_inline]] std::span<const Value> items() const {
        return contents<Value>(Kind::array);
    }
    [[nodiscard, gnu::always_inline]] std::span<const Member> members() const;
    [[nodiscard]] const Value& operator[](std::string_view key) const;

    /// Returns whether this value is an object whose first key begins with `$`, or contains one at any depth.
    [[nodiscard, gnu::always_inline]] bool has_references() const {
        return on_heap() && block()->has_references != 0;
    }

    /// Equivalent to `text() <=> other.text()`.
    [[nodiscard]] std::strong_ordering compare_text(const Value& other) const {
        constexpr std::uint64_t tag_mask = kind_mask | inline_bit;
        if ((bits_ & tag_mask) == tag(Kind::string) && (other.bits_ & tag_mask) == tag(Kind::string)) {
            // After the swap and rotation, the characters are compared first and the length last.
            return std::rotl(std::byteswap(bits_), 8) <=> std::rotl(std::byteswap(other.bits_), 8);
        }
        return text() <=> other.text();
    }

    /// Prefetches the value's contents into the CPU cache.
    void prefetch() const {
        if (on_heap()) {
            __builtin_prefetch(block());
            __builtin_prefetch(block() + 8);
        }
    }

    /// A cheap test of whether one value is a copy of the other. It may be false for equal values.
    [[nodiscard]] bool same_as(const Value& other) const { return bits_ == other.bits_; }

    /// Returns a number that copies of a value share. No other value that exists at the same time has that
    /// number.
    [[nodiscard]] std::uint64_t identity() const { return bits_; }

    bool operator==(const Value& other) const { return same_as(other) || equal_contents(other); }

private:
    friend class ValuePool;

    /// Followed in memory by `size` characters, values or members.
    struct Block {
        std::atomic<std::uint32_t> owners;
        std::uint32_t size : 31;
        std::uint32_t has_references : 1;
    };

    // The low three bits hold the kind. Unless inline_bit is set, the other bits hold the address of a block.
    static constexpr std::uint64_t kind_mask = 0b0111;
    static constexpr std::uint64_t inline_bit = 0b1000;
    // This bit is never set in an address.
    static constexpr std::uint64_t pooled_bit = std::uint64_t{1} << 63U;

    static constexpr std::uint64_t tag(Kind kind) { return static_cast<std::uint64_t>(kind) | inline_bit; }

    // An inline number is sign * digits * 10^exponent, where `digits` does not end in 0. Any other number is
    // stored as text.
    static constexpr std::uint64_t sign_bit = 0x10;

    static Value packed(bool negative, std::uint64_t digits, std::int64_t exponent) {
        return Value{tag(Kind::number) | (negative ? sign_bit : 0) | (digits << 16U) |
                     (std::uint64_t{static_cast<std::uint8_t>(exponent)} << 8U)};
    }

    [[nodiscard]] bool negative() const { return (bits_ & sign_bit) != 0; }
    [[nodiscard]] std::uint64_t digits() const { return bits_ >> 16U; }
    [[nodiscard]] int exponent() const { return static_cast<std::int8_t>(bits_ >> 8U); }

    static Value allocate(Kind kind, std::size_t size, std::size_t bytes_each);

    /// Returns the inline bits for a string of up to 7 bytes. For a literal, they are computed at compile
    /// time.
    [[gnu::always_inline]] static constexpr std::uint64_t short_string(std::string_view text) {
        std::uint64_t letters = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < text.size(); ++i) {
            letters |= std::uint64_t{static_cast<unsigned char>(text[i])} << (8 * (i + 1));
        }
        return tag(Kind::string) | (text.size() << 4U) | letters;
    }

    [[nodiscard]] const Value& member_with_key(std::uint64_t bits) const;
    [[nodiscard]] const Value& member_with_key(std::string_view long_key) const;

    explicit Value(std::uint64_t bits) : bits_(bits) {}

    [[nodiscard]] bool on_heap() const { return (bits_ & inline_bit) == 0 && bits_ != 0; }

    [[nodiscard]] static Block* block_of(std::uint64_t bits) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the address shares its word with the kind
        return reinterpret_cast<Block*>(bits & ~(kind_mask | pooled_bit));
    }

    [[nodiscard]] Block* block() const { return block_of(bits_); }

    template <class T>
    [[nodiscard]] std::span<T> payload() const {
        return {reinterpret_cast<T*>(block() + 1), block()->size};
    }

    template <class T>
    [[nodiscard, gnu::always_inline]] std::span<const T> contents(Kind wanted) const {
        return kind() == wanted && on_heap() ? payload<const T>() : std::span<const T>{};
    }

    [[nodiscard, gnu::always_inline]] std::string_view bytes() const {
        if (on_heap()) {
            return std::string_view{payload<const char>()};
        }
        return {reinterpret_cast<const char*>(&bits_) + 1, (bits_ >> 4U) & 0b111U};
    }

    [[gnu::always_inline]] void retain() const {
        if (on_heap()) {
            is_pooled() ? retain_pool()
                        : static_cast<void>(block()->owners.fetch_add(1, std::memory_order_relaxed));
        }
    }

    /// Only meaningful for a value on the heap. See ValuePool.
    [[nodiscard]] bool is_pooled() const { return (bits_ & pooled_bit) != 0; }

    void retain_pool() const;
    void release();
    [[nodiscard]] bool equal_contents(const Value& other) const;

    template <class Real>
    [[nodiscard, gnu::always_inline]] std::optional<Real> as_real() const;
    template <class Real>
    [[nodiscard]] std::optional<Real> real_from_text() const;
    template <class Integer>
    [[nodiscard]] std::optional<Integer> as_integer() const;

    std::uint64_t bits_ = 0;
};

struct Member {
    Value key;  ///< A string.
    Value value;

    [[nodiscard, gnu::always_inline]] std::string_view name() const { return key.text(); }
    bool operator==(const Member&) const = default;
};

/// Lookups return a reference to this value when they find nothing.
extern const Value absent_value;

inline std::span<const Member> Value::members() const {
    return contents<Member>(Kind::object);
}

[[gnu::always_inline]] inline const Value& Value::member_with_key(std::uint64_t bits) const {
    for (const Member& member : members()) {
        if (member.key.bits_ == bits) {
            return member.value;
        }
    }
    return absent_value;
}

[[gnu::always_inline]] inline const Value& Value::member_with_key(std::string_view long_key) const {
    for (const Member& member : members()) {
        if (member.key.on_heap() && member.key.bytes() == long_key) {
            return member.value;
        }
    }
    return absent_value;
}

template <class Real>
[[gnu::always_inline]] inline std::optional<Real> Value::as_real() const {
    // The digits and these powers of ten are exact as doubles, so a single multiplication or division rounds
    // correctly. Rounding the result again to a float is also correct, unless it is exactly halfway between
    // two floats.
    static constexpr std::array<double, 16> powers{1,   10,  100,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    if (const auto power = static_cast<std::size_t>(exponent() < 0 ? -exponent() : exponent());
        (bits_ & (kind_mask | inline_bit)) == tag(Kind::number) && power < powers.size()) {
        const auto whole = static_cast<double>(static_cast<std::int64_t>(digits()));
        const double size = exponent() <= 0 ? whole / powers[power] : whole * powers[power];
        constexpr std::uint64_t half_a_float_step = 1U << 28U;
        if (std::same_as<Real, double> ||
            std::bit_cast<std::uint64_t>(size) % (2 * half_a_float_step) != half_a_float_step) {
            return static_cast<Real>(negative() ? -size : size);
        }
    }
    return real_from_text<Real>();
}

[[gnu::always_inline]] inline const Value& Value::operator[](std::string_view key) const {
    return key.size() < sizeof(bits_) ? member_with_key(short_string(key)) : member_with_key(key);
}

}  // namespace tenon
