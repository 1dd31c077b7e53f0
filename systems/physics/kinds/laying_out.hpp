// When a rope or a sheet is laid out anew during play.
#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <string_view>

namespace tenon {

/// Logged once for each rope or sheet that is laid out anew because its entity jumped.
inline constexpr std::string_view soft_body_jump_warning =
    "the entity moved farther in one step than the physics setting max_soft_body_step, so the soft body was "
    "laid out anew; raise that to have it dragged along";

/// By their bits, or a value that is not a number would count as changed in every step.
[[nodiscard]] inline bool same_make(std::span<const float> one, std::span<const float> other) {
    const auto same_bits = [](float left, float right) { return std::is_eq(std::strong_order(left, right)); };
    return std::ranges::equal(one, other, same_bits);
}

}  // namespace tenon
