// Rounding to a grid. tenon.hpp does not include this header.
#pragma once

#include <tenon/math.hpp>

#include <string>

namespace tenon {

/// Rounds to the nearest multiple of `step`, read as a decimal, so that three steps of 0.1 are saved as 0.3.
/// A step that is not positive changes nothing.
[[nodiscard]] float snapped(double value, float step);
[[nodiscard]] Vec3 snapped(const Vec3& vector, float step);

/// Rounds the coordinates that differ from `before` by half a step or more. The others are taken from
/// `before`, so that an edit does not rewrite the numbers that it has not changed.
[[nodiscard]] Vec3 snapped_change(const Vec3& vector, const Vec3& before, float step);

/// Returns a length to the nearest millimetre, such as "2.5 m".
[[nodiscard]] std::string metres_text(float length);

}  // namespace tenon
