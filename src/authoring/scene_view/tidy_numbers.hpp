// Rounds the results of dragging, so that files contain 1.25 and not 1.2499998.
#pragma once

#include <tenon/snapping.hpp>

namespace tenon {

/// Rounds a point on a plane to `step`, as far as possible without leaving the plane.
[[nodiscard]] Vec3 rounded_along(const Vec3& point, const Vec3& normal, float step);

/// Returns the greatest power of ten that does not exceed `size`.
[[nodiscard]] float decimal_step(float size);

}  // namespace tenon
