// The three versions that a merge starts from.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tenon {

enum class Side : std::uint8_t { ours, theirs };

inline constexpr std::array both_sides{Side::ours, Side::theirs};

[[nodiscard]] constexpr Side other(Side side) {
    return side == Side::ours ? Side::theirs : Side::ours;
}

[[nodiscard]] constexpr std::string_view name_of(Side side) {
    return side == Side::ours ? "ours" : "theirs";
}

template <class T>
struct Three {
    T base;
    T ours;
    T theirs;

    [[nodiscard]] T& operator[](Side side) { return side == Side::ours ? ours : theirs; }
    [[nodiscard]] const T& operator[](Side side) const { return side == Side::ours ? ours : theirs; }

    template <class Convert>
    [[nodiscard]] auto map(Convert convert) const {
        return Three<std::remove_cvref_t<decltype(convert(base))>>{convert(base), convert(ours),
                                                                   convert(theirs)};
    }
};

}  // namespace tenon
