// The vertices of what a world draws, for snapping. Needs no OpenGL.
#pragma once

#include "render/view/picking.hpp"

namespace tenon {

/// Visits each vertex, in the world's space, of the entities that may show through `world_to_clip`. When
/// `visit` returns false, the rest of that entity's are skipped.
void visit_vertices(const LiveWorld& world, ModelCache& models, const Mat4& world_to_clip,
                    const EntityFilter& ignored, const std::function<bool(Entity, const Vec3&)>& visit);

}  // namespace tenon
