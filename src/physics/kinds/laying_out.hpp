// When a rope or a sheet is laid out anew during play.
#pragma once

#include <algorithm>
#include <compare>
#include <span>

namespace tenon {

/// Metres. One whose entity moves farther in a step is laid out anew there, and not whipped after it.
inline constexpr float soft_body_jump = 2;

/// By their bits, or a value that is not a number would count as changed in every step.
[[nodiscard]] inline bool same_make(std::span<const float> one, std::span<const float> other) {
    const auto same_bits = [](float left, float right) { return std::is_eq(std::strong_order(left, right)); };
    return std::ranges::equal(one, other, same_bits);
}

}  // namespace tenon
