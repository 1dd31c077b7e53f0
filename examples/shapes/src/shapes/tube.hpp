// Generates the tube geometry that both entity kinds of this package use.
#pragma once

#include <tenon/geometry.hpp>

#include <span>

namespace shapes {

/// Builds a tube by sweeping a circle along the points. A tube that is not `closed` gets a cap at each end.
[[nodiscard]] tenon::Geometry sweep_tube(std::span<const tenon::Vec3> points, float radius, int sides,
                                         bool closed);

}  // namespace shapes
