// Rounds the results of dragging, so that files contain 1.25 and not 1.2499998.
#pragma once

#include <tenon/math.hpp>

namespace tenon {

/// Rounds to the nearest multiple of `step`, read as a decimal, so that three steps of 0.1 are 0.3. A step
/// that is not positive changes nothing.
[[nodiscard]] float snapped(double value, float step);
[[nodiscard]] Vec3 snapped(const Vec3& vector, float step);

/// Rounds a point on a plane to `step`, as far as possible without leaving the plane.
[[nodiscard]] Vec3 rounded_along(const Vec3& point, const Vec3& normal, float step);

/// Returns the greatest power of ten that does not exceed `size`.
[[nodiscard]] float decimal_step(float size);

}  // namespace tenon
