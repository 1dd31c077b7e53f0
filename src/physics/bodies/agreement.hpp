// Writes a body's state to its entity, and notes in Body::agreed what the entity then holds.
#pragma once

#include "physics/bodies/bodies.hpp"
#include "physics/bodies/placement.hpp"

namespace tenon {

/// Goes round Entity::get(), which would report the simulation's own writes back to it as edits.
template <class Component>
[[nodiscard]] Component* component_of(const Body& body) {
    const Slot* slot = body.record->find_slot(type_id<Component>);
    return slot != nullptr ? static_cast<Component*>(slot->plugin) : nullptr;
}

inline void agree_on_transform(Body& body) {
    body.agreed.position = body.record->position();
    body.agreed.rotation = body.record->rotation();
    body.agreed.scale = body.record->scale();
}

inline void publish_pose(Body& body) {
    if (body.definition.character) {
        ChildSpace{*body.record->parent}.set_world_position(*body.record, body.pose.position);
    } else {
        set_world_pose(*body.record, body.pose);
    }
    agree_on_transform(body);
}

inline void publish_velocity(Body& body, const BodyVelocity& velocity) {
    body.component->velocity = body.agreed.velocity = velocity.linear;
    body.component->angular_velocity = body.agreed.angular_velocity = glm::degrees(velocity.angular);
}

}  // namespace tenon
