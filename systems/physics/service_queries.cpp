// The queries of the Physics service.
#include "physics/bodies/ownership.hpp"
#include "physics/drawn_triangles.hpp"
#include "physics/limits.hpp"
#include "physics/service.hpp"
#include "physics/simulation/coordinator.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Metres. A longer distance, even an infinite one, is clamped to this. Within it, a float still has
/// centimetre precision.
constexpr float longest_query = 100'000;

/// Converts a QueryFilter to the BodyFilter that a backend takes.
class Exclusions {
public:
    Exclusions(const Bodies& bodies, const QueryFilter& filter) : filter_(&filter) {
        for (const Entity entity : filter.exclude) {
            for (const Entity each : {entity, body_or_self(entity)}) {
                for (const BodyRole role : {BodyRole::solid, BodyRole::trigger, BodyRole::soft}) {
                    if (const Body* body = bodies.find(each, role)) {
                        ids_.push_back(body->id);
                    }
                }
            }
        }
    }

    [[nodiscard]] BodyFilter filter() const {
        return {.layers = filter_->layers, .excluded = ids_, .triggers = filter_->triggers};
    }

private:
    const QueryFilter* filter_;
    std::vector<BodyId> ids_;
};

std::vector<Hit> to_hits(Bodies& bodies, std::span<const BodyHit> found) {
    std::vector<Hit> hits;
    hits.reserve(found.size());
    for (const BodyHit& hit : found) {
        const Body& body = bodies[hit.body];
        hits.push_back({.entity = body.entity,
                        .collider = body.part(hit.part),
                        .point = hit.point,
                        .normal = hit.normal,
                        .distance = hit.distance});
    }
    return hits;
}

ColliderShape collider_shape(QueryShape::Kind kind) {
    using enum QueryShape::Kind;
    if (kind == box || kind == sphere) {
        return kind == box ? ColliderShape::box : ColliderShape::sphere;
    }
    return kind == capsule ? ColliderShape::capsule : ColliderShape::cylinder;
}

}  // namespace

/// A query of zero length is not an error, because a velocity of zero produces one. It just hits nothing.
bool PhysicsService::validate_ray(const Vec3& origin, const Vec3& direction, float max_distance) {
    if (!usable(origin) || !usable(direction) || std::isnan(max_distance)) {
        refuse({}, concat("a query was ignored: its origin, direction or distance", not_usable));
        return false;
    }
    return glm::length(direction) > 1e-12F && max_distance > 0;
}

std::vector<Hit> PhysicsService::cast_ray(const Vec3& origin, const Vec3& direction, float max_distance,
                                          const QueryFilter& filter, bool all) {
    if (world_ == nullptr || !validate_ray(origin, direction, max_distance)) {
        return {};
    }
    const Vec3 unit = glm::normalize(direction);
    const float distance = std::min(max_distance, longest_query);
    if (!coordinator_ || !coordinator_->bodies().can(&PhysicsCapabilities::rays)) {
        return cast_ray_at_drawn_triangles(*world_, origin, unit, distance, filter);
    }
    coordinator_->catch_up();
    Bodies& bodies = coordinator_->bodies();
    return to_hits(
        bodies, bodies.backend()->cast_ray(origin, unit, distance, Exclusions{bodies, filter}.filter(), all));
}

std::optional<Hit> PhysicsService::raycast(const Vec3& origin, const Vec3& direction, float max_distance,
                                           const QueryFilter& filter) {
    const std::vector<Hit> hits = cast_ray(origin, direction, max_distance, filter, false);
    return hits.empty() ? std::nullopt : std::optional{hits.front()};
}

std::vector<Hit> PhysicsService::raycast_all(const Vec3& origin, const Vec3& direction, float max_distance,
                                             const QueryFilter& filter) {
    return cast_ray(origin, direction, max_distance, filter, true);
}

std::optional<BodyShape> PhysicsService::shape_to_query(const QueryShape& shape, const Vec3& position) {
    if (!usable(position) || !usable(shape.rotation) || !usable(shape.size) || !usable(shape.radius) ||
        !usable(shape.height)) {
        refuse({}, concat("a query was ignored: the position, rotation or size of its shape", not_usable));
        return std::nullopt;
    }
    if (!coordinator_ ||
        !coordinator_->bodies().require(&PhysicsCapabilities::shape_queries, {}, "shape queries") ||
        coordinator_->bodies().backend() == nullptr) {
        return std::nullopt;
    }
    coordinator_->catch_up();
    const float radius = std::max(shape.radius, min_length);
    return BodyShape{
        .kind = collider_shape(shape.kind),
        .pose = {.position = position, .rotation = glm::normalize(shape.rotation)},
        .size = glm::max(shape.size, min_length),
        .radius = radius,
        .height = std::max(shape.height, shape.kind == QueryShape::Kind::capsule ? 2 * radius : min_length)};
}

std::optional<Hit> PhysicsService::cast_shape(const QueryShape& shape, const Vec3& origin,
                                              const Vec3& direction, float max_distance,
                                              const QueryFilter& filter) {
    const std::optional<BodyShape> swept =
        validate_ray(origin, direction, max_distance) ? shape_to_query(shape, origin) : std::nullopt;
    if (!swept) {
        return std::nullopt;
    }
    Bodies& bodies = coordinator_->bodies();
    return bodies.backend()
        ->cast_shape(*swept, glm::normalize(direction), std::min(max_distance, longest_query),
                     Exclusions{bodies, filter}.filter())
        .transform([&bodies](const BodyHit& hit) { return to_hits(bodies, {&hit, 1}).front(); });
}

std::vector<Hit> PhysicsService::overlap(const QueryShape& shape, const Vec3& position,
                                         const QueryFilter& filter) {
    const std::optional<BodyShape> volume = shape_to_query(shape, position);
    if (!volume) {
        return {};
    }
    Bodies& bodies = coordinator_->bodies();
    return to_hits(bodies, bodies.backend()->overlap(*volume, Exclusions{bodies, filter}.filter()));
}

std::vector<Hit> PhysicsService::touching(Entity entity) {
    const Body* body = body_of(entity);
    if (body == nullptr || body->role != BodyRole::solid ||
        !coordinator_->bodies().require(&PhysicsCapabilities::shape_queries, {}, "shape queries")) {
        return {};
    }
    return to_hits(coordinator_->bodies(), coordinator_->bodies().backend()->touching(body->id));
}

std::vector<Entity> PhysicsService::visitors(Entity trigger) {
    std::vector<Entity> entities;
    if (const Body* body = coordinator_ ? coordinator_->bodies().find(trigger, BodyRole::trigger) : nullptr) {
        for (const BodyId visitor : body->visitors) {
            if (const Entity entity = coordinator_->bodies()[visitor].entity; is_active_entity(entity)) {
                entities.push_back(entity);
            }
        }
    }
    return entities;
}

}  // namespace tenon
