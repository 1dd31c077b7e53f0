// Writes a body's state to its entity, and notes in Body::agreed what the entity then holds.
#pragma once

#include "physics/bodies/bodies.hpp"
#include "physics/bodies/placement.hpp"

namespace tenon {

inline void agree_on_transform(Body& body) {
    body.agreed.position = body.transform->position();
    body.agreed.rotation = body.transform->rotation();
    body.agreed.scale = body.transform->scale();
}

inline void publish_pose(Body& body) {
    if (body.definition.character) {
        ChildSpace{body.transform->parent()}.set_world_position(*body.transform, body.pose.position);
    } else {
        set_world_pose(*body.transform, body.pose);
    }
    agree_on_transform(body);
}

inline void publish_velocity(Body& body, const BodyVelocity& velocity) {
    body.component->velocity = body.agreed.velocity = velocity.linear;
    body.component->angular_velocity = body.agreed.angular_velocity = glm::degrees(velocity.angular);
}

}  // namespace tenon
