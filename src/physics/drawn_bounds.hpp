// Rays against what is drawn, for a world that has no backend to ask.
#pragma once

#include "assets/models/model_cache.hpp"
#include "world/live_world.hpp"

#include <tenon/physics_queries.hpp>

namespace tenon {

/// Against the box round each mesh, which turns with its entity. The nearest hit comes first.
[[nodiscard]] std::vector<Hit> cast_ray_at_drawn_bounds(const LiveWorld& world, ModelCache& models,
                                                        const Vec3& origin, const Vec3& direction,
                                                        float distance, const QueryFilter& filter);

}  // namespace tenon
