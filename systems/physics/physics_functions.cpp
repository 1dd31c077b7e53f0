#include "physics/physics_functions.hpp"

#include <tenon/components/character_controller.hpp>

#include <ranges>

namespace tenon {
namespace {

QueryHit to_query_hit(const Hit& hit) {
    return {hit.entity, hit.collider, hit.point, hit.normal, hit.distance};
}

std::vector<QueryHit> to_query_hits(const std::vector<Hit>& hits) {
    return {std::from_range, std::views::transform(hits, to_query_hit)};
}

}  // namespace

void PhysicsFunctions::teleport(Entity entity, const Vec3& position,
                                const std::optional<Vec3>& degrees) const {
    physics().teleport(entity, position, degrees.transform(from_euler_angles));
}

void PhysicsFunctions::ignore_collisions(Entity one, Entity other, std::optional<bool> ignore) const {
    physics().ignore_collisions(one, other, ignore.value_or(true));
}

QueryFilter PhysicsFunctions::filter_of(const QueryOptions& options) const {
    QueryFilter filter{.exclude = {options.exclude.begin(), options.exclude.end()},
                       .triggers = options.triggers};
    if (options.layers) {
        filter.layers = {};
        for (const std::string& name : *options.layers) {
            filter.layers |= layer_bit(physics().layer(name));
        }
    }
    return filter;
}

std::optional<QueryHit> PhysicsFunctions::raycast(const Vec3& origin, const Vec3& direction,
                                                  const QueryOptions& options) const {
    return physics()
        .raycast(origin, direction, options.max_distance, filter_of(options))
        .transform(to_query_hit);
}

std::vector<QueryHit> PhysicsFunctions::raycast_all(const Vec3& origin, const Vec3& direction,
                                                    const QueryOptions& options) const {
    return to_query_hits(physics().raycast_all(origin, direction, options.max_distance, filter_of(options)));
}

std::optional<QueryHit> PhysicsFunctions::cast_sphere(const Vec3& origin, float radius, const Vec3& direction,
                                                      const QueryOptions& options) const {
    return physics()
        .cast_shape(QueryShape::sphere(radius), origin, direction, options.max_distance, filter_of(options))
        .transform(to_query_hit);
}

std::vector<QueryHit> PhysicsFunctions::overlap_sphere(const Vec3& center, float radius,
                                                       const QueryOptions& options) const {
    return to_query_hits(physics().overlap(QueryShape::sphere(radius), center, filter_of(options)));
}

std::vector<QueryHit> PhysicsFunctions::overlap_box(const Vec3& center, const Vec3& size,
                                                    const QueryOptions& options) const {
    return to_query_hits(physics().overlap(QueryShape::box(size), center, filter_of(options)));
}

std::vector<QueryHit> PhysicsFunctions::touching(Entity entity) const {
    return to_query_hits(physics().touching(entity));
}

void PhysicsFunctions::jump(Entity character, float speed) const {
    component_for_call<CharacterController>(character).jump(speed);
}

bool PhysicsFunctions::grounded(Entity character) const {
    return component_for_call<CharacterController>(character).grounded();
}

Entity PhysicsFunctions::ground(Entity character) const {
    return component_for_call<CharacterController>(character).ground();
}

}  // namespace tenon
