// Which colliders make up which body.
#pragma once

#include <tenon/entity.hpp>

#include <vector>

namespace tenon {

/// Whether it exists and is active in the hierarchy.
[[nodiscard]] bool takes_part(Entity entity);

/// The nearest entity with a RigidBody: this one, or one above it. Empty if there is none.
[[nodiscard]] Entity rigid_body_over(Entity entity);

/// The entity whose solid body this one belongs to: the nearest RigidBody, or else itself if it has a solid
/// collider. Empty if it takes no part, or is nothing but a trigger.
[[nodiscard]] Entity owner_of(Entity entity);

/// The entities with the solid colliders of an owner's body, depth first.
[[nodiscard]] std::vector<Entity> parts_of(Entity owner);

[[nodiscard]] bool is_trigger(Entity entity);

}  // namespace tenon
