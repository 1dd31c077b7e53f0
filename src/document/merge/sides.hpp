// The three versions that a merge starts from.
#pragma once

#include <array>
#include <cstdint>
#include <string>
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

/// Where the two sides of a merge come from, such as two git branches. Either may be empty if it is not
/// known.
struct SideSources {
    std::string ours;
    std::string theirs;

    /// Returns the side's name for a conflict's description: "theirs (lighting)", or only "theirs".
    [[nodiscard]] std::string label(Side side) const {
        const std::string& source = side == Side::ours ? ours : theirs;
        return std::string{name_of(side)} + (source.empty() ? "" : " (" + source + ')');
    }
};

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
