// Rounding to a grid. tenon.hpp does not include this header.
#pragma once

#include <tenon/math.hpp>

namespace tenon {

/// Rounds to the nearest multiple of `step`, read as a decimal, so that three steps of 0.1 are saved as 0.3.
/// A step that is not positive changes nothing.
[[nodiscard]] float snapped(double value, float step);
[[nodiscard]] Vec3 snapped(const Vec3& vector, float step);

}  // namespace tenon
