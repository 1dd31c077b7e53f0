// What a move can snap to besides the grid: the vertices and the surfaces of meshes.
#pragma once

#include "authoring/scene_view/placement.hpp"

namespace tenon {

/// The vertex nearest to a pixel, within `radius` pixels. One that is in sight is preferred to one that
/// a mesh covers.
[[nodiscard]] std::optional<Vec3> vertex_near(Workspace& workspace, const View& view, const Vec2& pixel,
                                              float radius, const EntityFilter& ignored);

/// Where `origin` has to go for the entities that move with it to rest on the surface.
[[nodiscard]] Vec3 resting_origin(Workspace& workspace, const EntityFilter& moving, const Vec3& origin,
                                  const Surface& surface);

}  // namespace tenon
