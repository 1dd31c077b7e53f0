// Limits for the numbers that are passed to a backend. Being finite is not enough, because a solver squares
// and divides them.
#pragma once

#include <tenon/math.hpp>

#include <cmath>

namespace tenon {

inline constexpr float max_physical_value = 1e9F;
inline constexpr float min_mass = 1e-6F;
inline constexpr float min_length = 0.001F;

/// Completes a message about a value that is not usable().
inline constexpr const char* not_usable = " is NaN, infinite or larger than 1e9";

[[nodiscard]] inline bool usable(float value) {
    return std::abs(value) <= max_physical_value;
}

[[nodiscard]] inline bool usable(const Vec3& vector) {
    return usable(vector.x) && usable(vector.y) && usable(vector.z);
}

/// A quaternion may have any length except zero, because it is normalised before use.
[[nodiscard]] inline bool usable(const Quat& rotation) {
    const float length = glm::length(rotation);
    return length > 1e-6F && usable(length);
}

[[nodiscard]] inline bool within(float value, float minimum, float maximum = max_physical_value) {
    return value >= minimum && value <= maximum;
}

}  // namespace tenon
