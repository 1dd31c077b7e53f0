// Iterates over the vertices that a world draws, for snapping. Does not need OpenGL.
#pragma once

#include "render/view/picking.hpp"

namespace tenon {

/// Visits each world-space vertex of the entities that may be inside the frustum of `world_to_clip`. If
/// `visit` returns false, the remaining vertices of that entity are skipped.
void visit_vertices(const LiveWorld& world, ModelCache& models, const Mat4& world_to_clip,
                    const EntityFilter& ignored, const std::function<bool(Entity, const Vec3&)>& visit);

}  // namespace tenon
