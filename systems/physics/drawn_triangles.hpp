// Raycasts against rendered meshes, for a world that has no physics backend.
#pragma once

#include <tenon/physics_queries.hpp>
#include <tenon/world.hpp>

namespace tenon {

/// Returns one hit for each body, and one for each entity that is not part of a body. The nearest comes
/// first.
[[nodiscard]] std::vector<Hit> cast_ray_at_drawn_triangles(const World& world, const Vec3& origin,
                                                           const Vec3& direction, float distance,
                                                           const QueryFilter& filter);

}  // namespace tenon
