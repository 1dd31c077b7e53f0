// Helpers for resetting the shape of a rope or cloth during play.
#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <string_view>

namespace tenon {

/// Logged once for each rope or cloth that is reset because its entity jumped.
inline constexpr std::string_view soft_body_jump_warning =
    "the entity moved farther in one step than the physics setting max_soft_body_step, so the soft body was "
    "reset; raise that setting to drag it along instead";

/// Compares two lists of settings bit by bit. Otherwise a NaN would count as changed in every step.
[[nodiscard]] inline bool same_settings(std::span<const float> one, std::span<const float> other) {
    const auto same_bits = [](float left, float right) { return std::is_eq(std::strong_order(left, right)); };
    return std::ranges::equal(one, other, same_bits);
}

}  // namespace tenon
