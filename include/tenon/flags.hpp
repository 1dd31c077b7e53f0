// A set of enumerators, for use as an attribute. tenon.hpp does not include this header.
//
//     enum class Element { fire, ice, poison };
//     tenon::Flags<Element> resists{Element::fire, Element::ice};
#pragma once

#include <tenon/attributes.hpp>

#include <cstdint>
#include <initializer_list>

namespace tenon {

/// A set of values of an enum. Each enumerator takes one bit, so its value must be from 0 to 63. Number the
/// enumerators 0, 1, 2, and not as bit masks.
template <class Enum>
    requires std::is_enum_v<Enum>
class Flags {
public:
    using value_type = Enum;

    constexpr Flags() = default;
    constexpr Flags(Enum flag) { set(flag); }
    constexpr Flags(std::initializer_list<Enum> flags) {
        for (const Enum flag : flags) {
            set(flag);
        }
    }

    [[nodiscard]] constexpr bool has(Enum flag) const { return (bits_ & bit_of(flag)) != 0; }
    [[nodiscard]] constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr bool has_all(Flags other) const { return (bits_ & other.bits_) == other.bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }

    /// Returns the set as a number. Bit N is set if the enumerator with the value N is in the set.
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    /// Adds the flag to the set, or removes it if `on` is false.
    constexpr void set(Enum flag, bool on = true) {
        bits_ = on ? bits_ | bit_of(flag) : bits_ & ~bit_of(flag);
    }

    constexpr Flags& operator|=(Flags other) {
        bits_ |= other.bits_;
        return *this;
    }

    constexpr Flags& operator&=(Flags other) {
        bits_ &= other.bits_;
        return *this;
    }

    friend constexpr Flags operator|(Flags a, Flags b) { return a |= b; }
    friend constexpr Flags operator&(Flags a, Flags b) { return a &= b; }
    constexpr bool operator==(const Flags&) const = default;

private:
    static constexpr std::uint64_t bit_of(Enum flag) {
        const auto index = static_cast<std::uint64_t>(flag);
        return index < 64 ? std::uint64_t{1} << index : 0;
    }

    std::uint64_t bits_ = 0;  // The engine reads and writes a flag set as this one number.
};

template <class Enum>
inline constexpr bool detail::is_flag_set<Flags<Enum>> = true;

}  // namespace tenon
