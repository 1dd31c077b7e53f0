// Which colliders make up which body.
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

/// Whether it exists and is active in the hierarchy.
[[nodiscard]] bool takes_part(Entity entity);

/// Whether it has a RigidBody or a CharacterController.
[[nodiscard]] bool is_body(Entity entity);

/// The nearest entity that is a body: this one, or one above it. Empty if there is none.
[[nodiscard]] Entity body_over(Entity entity);

/// As body_over(), for many entities while nothing changes. It visits each entity of a deep chain only once.
class BodyFinder {
public:
    [[nodiscard]] Entity body_over(Entity entity);

private:
    std::unordered_map<Entity, Entity> known_;
};

/// The entity that stands for this one in physics: the body over it, or else itself.
[[nodiscard]] Entity body_or_self(Entity entity);

/// The entity whose solid body this one belongs to: the nearest body, or else itself if it has a solid
/// collider. Empty if it takes no part, or is nothing but a trigger.
[[nodiscard]] Entity owner_of(Entity entity);
[[nodiscard]] Entity owner_of(Entity entity, BodyFinder& finder);

/// The entities with colliders on and below an owner, down to the next body, depth first.
struct BodyParts {
    std::vector<Entity> solid;
    std::vector<Entity> triggers;
};

[[nodiscard]] BodyParts parts_of(Entity owner);

[[nodiscard]] bool is_trigger(Entity entity);

/// Those of the body over it; with none, layer 0 and all layers.
[[nodiscard]] std::pair<int, LayerMask> layer_and_mask_of(Entity entity);

/// Whether a query with that filter sees the entity.
[[nodiscard]] bool passes(Entity entity, const QueryFilter& filter);

}  // namespace tenon
