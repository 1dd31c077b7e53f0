#include "physics/drawn_triangles.hpp"

#include "physics/bodies/ownership.hpp"

#include <tenon/content.hpp>

#include <algorithm>
#include <unordered_set>

namespace tenon {

std::vector<Hit> cast_ray_at_drawn_triangles(const World& world, const Vec3& origin, const Vec3& direction,
                                             float distance, const QueryFilter& filter) {
    std::vector<Hit> hits;
    WorldContent& content = world.content();
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        const std::optional<SurfaceHit> hit = content.raycast(renderer, {origin, direction});
        if (hit && hit->distance <= distance && passes(entity, filter)) {
            hits.push_back({.entity = body_or_self(entity),
                            .collider = entity,
                            .point = hit->point,
                            .normal = hit->normal,
                            .distance = hit->distance});
        }
    });
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    std::unordered_set<Entity> seen;
    std::erase_if(hits, [&seen](const Hit& hit) { return !seen.insert(hit.entity).second; });
    return hits;
}

}  // namespace tenon
