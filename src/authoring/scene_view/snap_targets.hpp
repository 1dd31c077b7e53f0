// The snap targets for a move, other than the grid: the vertices and surfaces of meshes.
#pragma once

#include "authoring/scene_view/placement.hpp"

namespace tenon {

/// Returns the vertex nearest to a pixel, within `radius` pixels. Visible vertices are preferred to occluded
/// ones.
[[nodiscard]] std::optional<Vec3> vertex_near(Workspace& workspace, const View& view, const Vec2& pixel,
                                              float radius, const EntityFilter& ignored);

/// Returns where to move `origin` so that the entities that move with it rest on the surface.
[[nodiscard]] Vec3 resting_origin(Workspace& workspace, const EntityFilter& moving, const Vec3& origin,
                                  const Surface& surface);

}  // namespace tenon
