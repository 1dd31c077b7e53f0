#include "physics/simulation.hpp"

#include "base/text.hpp"
#include "physics/body_reader.hpp"
#include "physics/limits.hpp"

namespace tenon {
namespace {

EntityRecord& record_of(const Body& body) {
    return *EntityRecord::of(body.entity);
}

/// Goes round Entity::get(), which would report the simulation's own writes back to it as edits.
RigidBody* component_of(const Body& body) {
    const Slot* slot = record_of(body).slot(type_key<RigidBody>);
    return slot != nullptr ? static_cast<RigidBody*>(slot->plugin) : nullptr;
}

void agree_on_transform(Body& body) {
    const EntityRecord& record = record_of(body);
    body.agreed.world_matrix = record.world_matrix();
    body.agreed.position = record.position();
    body.agreed.rotation = record.rotation();
    body.agreed.scale = record.scale();
}

void restore_transform(const Body& body) {
    EntityRecord& record = record_of(body);
    record.set_position(body.agreed.position);
    record.set_rotation(body.agreed.rotation);
    record.set_scale(body.agreed.scale);
}

void publish_pose(Body& body) {
    set_world_pose(record_of(body), body.pose);
    agree_on_transform(body);
}

void publish_velocity(Body& body, const BodyVelocity& velocity) {
    RigidBody& component = *component_of(body);
    component.velocity = body.agreed.velocity = velocity.linear;
    component.angular_velocity = body.agreed.angular_velocity = glm::degrees(velocity.angular);
}

}  // namespace

Body* Simulation::define(Body* body, Entity entity, BodyDefinition definition, const Placement& placement) {
    if (body != nullptr && !body->is(definition.motion)) {
        remove(*std::exchange(body, nullptr));
    }
    if (body == nullptr) {
        return add(entity, std::move(definition), placement);
    }
    body->agreed.stretch = placement.stretch;
    if (!nearly_equal(body->definition, definition)) {
        if (const BackendResult<> changed = backend_->change_body(body->id, definition)) {
            body->definition = std::move(definition);
        } else {
            complaints_->error(entity, changed.error());
        }
    }
    return body;
}

Body* Simulation::add(Entity entity, BodyDefinition definition, const Placement& placement) {
    if (free_ids_.empty()) {
        free_ids_.push_back(static_cast<BodyId>(bodies_.size()));
        bodies_.emplace_back();
    }
    const BodyId id = free_ids_.back();
    if (const BackendResult<> added = backend_->add_body(id, definition, placement.pose); !added) {
        complaints_->error(entity, added.error());
        return nullptr;
    }
    free_ids_.pop_back();

    Body& body = at(id);
    body = {.id = id,
            .entity = entity,
            .definition = std::move(definition),
            .pose = placement.pose,
            .first_step = steps_,
            .agreed = {.stretch = placement.stretch}};
    agree_on_transform(body);
    return &body;
}

void Simulation::remove(Body& body) {
    backend_->remove_body(body.id);
    free_ids_.push_back(body.id);
    body = {};
}

bool Simulation::follow_pose(Body& body) {
    const EntityRecord& record = record_of(body);
    if (record.world_matrix() == body.agreed.world_matrix) {
        agree_on_transform(body);  // A new parent may have changed the numbers, though not the place.
        return false;
    }
    const Placement placement = world_placement(record);
    if (!placement.usable()) {
        complaints_->error(body.entity,
                           concat("a move is refused: the position, rotation or scale", not_usable));
        restore_transform(body);
        return !world_placement(record).usable();
    }

    // Until its first step a body is still being put in place, so it goes wherever its entity does.
    if (body.is(Motion::static_) || body.first_step == steps_) {
        body.pose = placement.pose;
        backend_->teleport(body.id, body.pose);
    } else if (body.is(Motion::dynamic)) {
        move_dynamic(body, placement.pose);
    } else {
        body.pose = placement.pose;
        if (!std::exchange(body.has_target, true)) {
            targeted_.push_back(body.id);
        }
    }
    agree_on_transform(body);
    return !nearly_equal(world_placement(record).stretch, body.agreed.stretch);
}

/// Takes what code wrote to the entity's own transform, and undoes what it only inherited from a parent.
void Simulation::move_dynamic(Body& body, const BodyPose& wanted) {
    const EntityRecord& record = record_of(body);
    const bool placed = record.position() != body.agreed.position;
    const bool turned = record.rotation() != body.agreed.rotation;
    body.pose = {.position = placed ? wanted.position : body.pose.position,
                 .rotation = turned ? wanted.rotation : body.pose.rotation};
    if (placed || turned) {
        backend_->teleport(body.id, body.pose);
    }
    if (!record.parent->is_scene_root()) {
        publish_pose(body);
    }
}

void Simulation::follow_velocity(Body& body) {
    RigidBody* component = component_of(body);
    if (component == nullptr || (component->velocity == body.agreed.velocity &&
                                 component->angular_velocity == body.agreed.angular_velocity)) {
        return;
    }
    if (!usable(component->velocity) || !usable(component->angular_velocity)) {
        complaints_->error(body.entity, concat("a velocity is refused: it", not_usable));
    } else if (body.is(Motion::dynamic)) {
        body.agreed.velocity = component->velocity;
        body.agreed.angular_velocity = component->angular_velocity;
        backend_->set_velocity(
            body.id, {.linear = component->velocity, .angular = glm::radians(component->angular_velocity)});
    }
    component->velocity = body.agreed.velocity;
    component->angular_velocity = body.agreed.angular_velocity;
}

void Simulation::add_force(Body& body, const Push& force) {
    backend_->add_force(body.id, force);
}

void Simulation::add_impulse(Body& body, const Push& impulse) {
    follow_velocity(body);
    backend_->add_impulse(body.id, impulse);
    publish_velocity(body, backend_->velocity(body.id));
}

void Simulation::step(float seconds) {
    drive_kinematic_bodies(seconds);
    report_.moved.clear();
    report_.errors.clear();
    backend_->step(seconds, report_);
    ++steps_;

    for (const BodyState& state : report_.moved) {
        Body& body = at(state.body);
        body.pose = state.pose;
        publish_pose(body);
        publish_velocity(body, state.velocity);
    }
    for (const std::string& error : report_.errors) {
        complaints_->error({}, error);
    }
}

void Simulation::drive_kinematic_bodies(float seconds) {
    // Since it was listed, an id may have been freed or given to another body.
    for (const BodyId id : std::exchange(driven_, {})) {
        if (Body& body = at(id); body.is(Motion::kinematic) && !body.has_target) {
            backend_->set_velocity(id, {});
            publish_velocity(body, {});
        }
    }
    for (const BodyId id : std::exchange(targeted_, {})) {
        if (Body& body = at(id); std::exchange(body.has_target, false)) {
            backend_->move_kinematic(id, body.pose, seconds);
            publish_velocity(body, backend_->velocity(id));
            driven_.push_back(id);
        }
    }
}

}  // namespace tenon
