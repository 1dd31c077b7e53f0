// What physics can know from the meshes that are drawn, with no backend.
#pragma once

#include "assets/model_cache.hpp"
#include "world/live_world.hpp"

#include <tenon/physics_queries.hpp>

namespace tenon {

/// Against the box round each mesh, which turns with its entity. The nearest hit comes first.
[[nodiscard]] std::vector<Hit> cast_ray_at_drawn_bounds(const LiveWorld& world, ModelCache& models,
                                                        const Vec3& origin, const Vec3& direction,
                                                        float distance, const QueryFilter& filter);

/// The vertices of the entity's mesh, or with none of the meshes below it, in its own space.
[[nodiscard]] std::vector<Vec3> drawn_vertices(Entity entity, ModelCache& models);

}  // namespace tenon
