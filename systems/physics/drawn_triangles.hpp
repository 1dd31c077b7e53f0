// Rays against what is drawn, for a world that has no backend to ask.
#pragma once

#include <tenon/physics_queries.hpp>
#include <tenon/world.hpp>

namespace tenon {

/// One hit for each body, or for each entity that is part of none. The nearest comes first.
[[nodiscard]] std::vector<Hit> cast_ray_at_drawn_triangles(const World& world, const Vec3& origin,
                                                           const Vec3& direction, float distance,
                                                           const QueryFilter& filter);

}  // namespace tenon
