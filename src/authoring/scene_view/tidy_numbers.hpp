// Keeps the noise of dragging out of files, which should say 1.25 and not 1.2499998.
#pragma once

#include <tenon/math.hpp>

namespace tenon {

/// The nearest multiple of the decimal that `step` stands for, so that three steps of 0.1 are 0.3. A step
/// that is not positive changes nothing.
[[nodiscard]] float snapped(double value, float step);
[[nodiscard]] Vec3 snapped(const Vec3& vector, float step);

/// A point of a plane, rounded to `step` as far as it can be without leaving that.
[[nodiscard]] Vec3 rounded_along(const Vec3& point, const Vec3& normal, float step);

/// The greatest power of ten that is no more than `size`.
[[nodiscard]] float decimal_step(float size);

}  // namespace tenon
