// The part of Simulation that applies to the bodies what code has written to their entities between two
// steps.
#include "physics/simulation/simulation.hpp"

#include "physics/bodies/entity_sync.hpp"
#include "physics/limits.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

void restore_transform(const Body& body) {
    body.transform->set_position(body.synced.position);
    body.transform->set_rotation(body.synced.rotation);
    body.transform->set_scale(body.synced.scale);
}

}  // namespace

void Simulation::define(Entity entity, BodyReading reading, const Placement& placement) {
    BodyDefinition& definition = reading.definition;
    Body* body = bodies_->find(entity, definition.trigger ? BodyRole::trigger : BodyRole::solid);
    if (body == nullptr) {
        const BodyPose pose = body_pose(definition, placement);
        body = bodies_->add(entity, std::move(definition), pose);
        if (body == nullptr) {
            return;
        }
        body->first_step = steps_;
        body->parts = std::move(reading.parts);
        record_transform(*body);
        if (body->definition.character) {
            characters_.push_back(body->id);
        }
    } else if (nearly_equal(body->definition, definition)) {
        body->parts = std::move(reading.parts);
    } else if (const BackendResult<> changed = backend().change_body(body->id, definition)) {
        body->parts = std::move(reading.parts);
        change(*body, std::move(definition));
    } else {
        problems_->error(entity, changed.error());
    }
    body->synced.stretch = placement.stretch;
}

/// A body that is no longer dynamic stops moving. A body that becomes dynamic keeps the velocity of its last
/// move.
void Simulation::change(Body& body, BodyDefinition definition) {
    const Motion before = std::exchange(body.definition, std::move(definition)).motion;
    if (body.definition.motion == before) {
        return;
    }
    if (std::exchange(body.drive.has_target, false)) {
        backend().teleport(body.id, body.pose);
    }
    body.drive = {.reached = body.pose};
    body.previous = body.pose;
    if (!body.is(Motion::dynamic)) {
        body.synced.velocity = body.synced.angular_velocity = Vec3{0};
    }
}

bool Simulation::follow_pose(Body& body, Mover mover, WorldPlacements& placements) {
    const Placement placement = placements.of(*body.transform);
    if (!placement.usable()) {
        problems_->error(body.entity,
                         concat("a move was ignored: the position, rotation or scale", not_usable));
        restore_transform(body);
        placements.forget(*body.transform);
        return !world_placement(*body.transform).usable();
    }
    const BodyPose wanted = body_pose(body.definition, placement);
    if (body.first_step == steps_ || body.is(Motion::static_)) {
        // Until its first step, a body is still being positioned, so it follows its entity exactly.
        const bool sweeps =
            body.definition.trigger && body.first_step != steps_ && mover != Mover::teleport &&
            (mover == Mover::simulation ||
             glm::distance(wanted.position, body.pose.position) <= settings_->max_kinematic_step);
        if (wanted != body.pose && sweeps) {
            body.pose = wanted;
            backend().move_kinematic(body.id, wanted, 1 / static_cast<float>(settings_->steps_per_second));
        } else if (wanted != body.pose) {
            jump(body, wanted);
        }
    } else if (body.is_simulated()) {
        move_simulated(body, wanted);
        placements.forget(*body.transform);
    } else {
        move_kinematic(body, wanted, mover);
    }
    record_transform(body);
    return !nearly_equal(body.is_simulated() ? placements.of(*body.transform).stretch : placement.stretch,
                         body.synced.stretch);
}

void Simulation::jump(Body& body, const BodyPose& pose) {
    body.pose = body.previous = pose;
    body.drive = {.reached = pose};
    backend().teleport(body.id, pose);
}

/// Applies what code wrote to the entity's own transform, and undoes any motion that it only inherited from a
/// parent.
void Simulation::move_simulated(Body& body, const BodyPose& wanted) {
    const bool placed = body.transform->position() != body.synced.position;
    const bool turned = body.transform->rotation() != body.synced.rotation;
    const BodyPose pose{.position = placed ? wanted.position : body.pose.position,
                        .rotation = turned ? wanted.rotation : body.pose.rotation};
    if (pose != body.pose) {
        const Vec3 came_from = placed ? pose.position : body.previous.position;
        jump(body, pose);
        // Keep interpolating the position, so that code that rotates a body every frame does not make it
        // jitter.
        body.previous.position = came_from;
    }
    if (pose != wanted && body.transform->parent() != nullptr) {
        publish_pose(body);
        held_in_place_.insert(body.id);
    }
}

void Simulation::move_kinematic(Body& body, const BodyPose& wanted, Mover mover) {
    if (mover == Mover::teleport) {
        jump(body, wanted);
    } else if (glm::distance(wanted.position, body.drive.reached.position) > settings_->max_kinematic_step) {
        problems_->warning(
            body.entity,
            "the body moved farther in one step than the physics setting max_kinematic_step, "
            "so it hit nothing on the way; raise that setting, or use teleport() if it should jump");
        jump(body, wanted);
    } else if (wanted != body.pose) {
        body.pose = wanted;
        body.drive.moved_in_step = mover == Mover::fixed_update;
        body.drive.is_interpolated = false;
        if (!std::exchange(body.drive.has_target, true)) {
            targeted_.push_back(body.id);
        }
    }
}

void Simulation::follow_velocity(Body& body) {
    RigidBody* component = body.component =
        body.definition.character ? nullptr : body.entity.get_unmarked<RigidBody>();
    if (component == nullptr || (component->velocity == body.synced.velocity &&
                                 component->angular_velocity == body.synced.angular_velocity)) {
        return;
    }
    if (!usable(component->velocity) || !usable(component->angular_velocity)) {
        problems_->error(body.entity, concat("a velocity was ignored: it", not_usable));
    } else if (body.is(Motion::dynamic)) {
        body.synced.velocity = component->velocity;
        body.synced.angular_velocity = component->angular_velocity;
        backend().set_velocity(
            body.id, {.linear = component->velocity, .angular = glm::radians(component->angular_velocity)});
    }
    component->velocity = body.synced.velocity;
    component->angular_velocity = body.synced.angular_velocity;
}

void Simulation::report_last_move(Body& body, const Vec3& velocity, const Vec3& angular_velocity) {
    if (body.component != nullptr && body.is(Motion::kinematic)) {
        body.component->velocity = body.synced.velocity = velocity;
        body.component->angular_velocity = body.synced.angular_velocity = angular_velocity;
        driven_.push_back(body.id);
    }
}

void Simulation::add_impulse(Body& body, const Push& impulse) {
    if (body.definition.character) {
        backend().set_velocity(body.id, {.linear = backend().velocity(body.id).linear +
                                                   (impulse.linear / body.definition.mass)});
        return;
    }
    follow_velocity(body);
    backend().add_impulse(body.id, impulse);
    publish_velocity(body, backend().velocity(body.id));
}

}  // namespace tenon
