// Generates the meshes of the built-in shapes. The round ones are surfaces of revolution.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/model.hpp>

#include <span>

namespace tenon {

/// Returns an empty mesh for `none`. The plane faces up, with the top of its texture towards -Z.
[[nodiscard]] Mesh make_primitive(Primitive primitive);

/// A point on the outline of a round shape. x is the distance from the Y axis, and y is the height.
struct ProfilePoint {
    Vec2 position{0};
    Vec2 normal{1, 0};
    float v = 0;  ///< The V texture coordinate. U goes once around the axis.
};

/// Adds the surface made by revolving a profile around the Y axis. The profile goes from top to bottom.
void add_revolved(Mesh& mesh, std::span<const ProfilePoint> profile, std::uint32_t segments);

}  // namespace tenon
