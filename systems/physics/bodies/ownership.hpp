// Determines which colliders belong to which body.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/physics_queries.hpp>

#include <unordered_map>
#include <utility>
#include <vector>

namespace tenon {

template <class Component>
[[nodiscard]] bool has_enabled(Entity entity) {
    return entity.read_enabled<Component>() != nullptr;
}

/// Whether the entity exists and is active in the hierarchy.
[[nodiscard]] bool is_active_entity(Entity entity);

/// Whether the entity has an enabled RigidBody or CharacterController.
[[nodiscard]] bool is_body(Entity entity);

/// Returns the entity if it is a body, otherwise its nearest ancestor that is, or an empty handle if there is
/// none.
[[nodiscard]] Entity body_over(Entity entity);

/// Like body_over(), but caches results, so it visits each entity of a deep hierarchy only once. Valid only
/// while the world does not change.
class BodyFinder {
public:
    [[nodiscard]] Entity body_over(Entity entity);

private:
    std::unordered_map<Entity, Entity> known_;
};

/// Returns the entity that represents this one in physics: body_over(), or the entity itself if there is no
/// such body.
[[nodiscard]] Entity body_or_self(Entity entity);

/// Returns the entity whose solid body this one belongs to: the nearest body, or otherwise the entity itself
/// if it has a solid collider. Returns an empty handle if the entity is inactive or is only a trigger.
[[nodiscard]] Entity owner_of(Entity entity);
[[nodiscard]] Entity owner_of(Entity entity, BodyFinder& finder);

/// The entities with colliders that belong to an owner: itself and its descendants down to the next body, in
/// depth-first order.
struct BodyParts {
    std::vector<Entity> solid;
    std::vector<Entity> triggers;
};

[[nodiscard]] BodyParts parts_of(Entity owner);

[[nodiscard]] bool is_trigger(Entity entity);

/// Returns the layer and collision mask of body_over(). Without a body, returns layer 0 and all layers.
[[nodiscard]] std::pair<int, LayerMask> layer_and_mask_of(Entity entity);

/// Whether a query with this filter can hit the entity.
[[nodiscard]] bool passes(Entity entity, const QueryFilter& filter);

}  // namespace tenon
