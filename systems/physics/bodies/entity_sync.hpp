// Writes a body's state to its entity, and records the entity's resulting values in Body::synced.
#pragma once

#include "physics/bodies/bodies.hpp"
#include "physics/bodies/placement.hpp"

namespace tenon {

inline void record_transform(Body& body) {
    body.synced.position = body.transform->position();
    body.synced.rotation = body.transform->rotation();
    body.synced.scale = body.transform->scale();
}

inline void publish_pose(Body& body) {
    if (body.definition.character) {
        ChildSpace{body.transform->parent()}.set_world_position(*body.transform, body.pose.position);
    } else {
        set_world_pose(*body.transform, body.pose);
    }
    record_transform(body);
}

inline void publish_velocity(Body& body, const BodyVelocity& velocity) {
    body.component->velocity = body.synced.velocity = velocity.linear;
    body.component->angular_velocity = body.synced.angular_velocity = glm::degrees(velocity.angular);
}

}  // namespace tenon
