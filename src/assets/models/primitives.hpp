// The meshes of the built-in shapes, and the lathe that turns the round ones.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/model.hpp>

#include <span>

namespace tenon {

/// Empty for `none`. The plane faces up, with the top of its texture towards -Z.
[[nodiscard]] Mesh make_primitive(Primitive primitive);

/// A point on the outline of a round shape, in the half-plane of distance from the Y axis and height.
struct ProfilePoint {
    Vec2 position{0};
    Vec2 normal{1, 0};
    float v = 0;  ///< The texture's coordinate. Its other one runs once round the axis.
};

/// Adds the surface that a profile, given from top to bottom, sweeps round the Y axis.
void add_revolved(Mesh& mesh, std::span<const ProfilePoint> profile, std::uint32_t segments);

}  // namespace tenon
