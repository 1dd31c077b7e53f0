// The surface that both kinds of this package are made of.
#pragma once

#include <tenon/geometry.hpp>

#include <span>

namespace shapes {

/// A circle of that radius, swept along the points. An open tube gets a lid at each end.
[[nodiscard]] tenon::Geometry sweep_tube(std::span<const tenon::Vec3> points, float radius, int sides,
                                         bool closed);

}  // namespace shapes
