#include "physics/simulation.hpp"

#include "base/text.hpp"
#include "physics/limits.hpp"

#include <tenon/components/character_controller.hpp>

namespace tenon {
namespace {

/// Goes round Entity::get(), which would report the simulation's own writes back to it as edits.
template <class Component>
Component* component_of(const Body& body) {
    const Slot* slot = body.record->slot(type_key<Component>);
    return slot != nullptr ? static_cast<Component*>(slot->plugin) : nullptr;
}

/// Whether steps decide where it is.
bool is_simulated(const Body& body) {
    return body.is(Motion::dynamic) || body.definition.character;
}

void agree_on_transform(Body& body) {
    body.agreed.position = body.record->position();
    body.agreed.rotation = body.record->rotation();
    body.agreed.scale = body.record->scale();
}

void restore_transform(const Body& body) {
    body.record->set_position(body.agreed.position);
    body.record->set_rotation(body.agreed.rotation);
    body.record->set_scale(body.agreed.scale);
}

void publish_pose(Body& body) {
    if (body.definition.character) {
        ChildSpace{*body.record->parent}.set_world_position(*body.record, body.pose.position);
    } else {
        set_world_pose(*body.record, body.pose);
    }
    agree_on_transform(body);
}

void publish_velocity(Body& body, const BodyVelocity& velocity) {
    body.component->velocity = body.agreed.velocity = velocity.linear;
    body.component->angular_velocity = body.agreed.angular_velocity = glm::degrees(velocity.angular);
}

void prefetch(const void* object, std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    const auto* const first = static_cast<const char*>(object);
    for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
        __builtin_prefetch(first + offset, 1);
    }
    __builtin_prefetch(first + bytes - 1, 1);
}

/// One test for all thirteen numbers: NaN and infinity both survive a sum.
bool is_sound(const BodyState& state) {
    const Vec3 sum = state.pose.position + state.velocity.linear + state.velocity.angular;
    return std::isfinite(sum.x + sum.y + sum.z + glm::dot(state.pose.rotation, state.pose.rotation));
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
        agree_on_transform(*body);
        if (body->definition.character) {
            characters_.push_back(body->id);
        }
    } else if (nearly_equal(body->definition, definition)) {
        body->parts = std::move(reading.parts);
    } else if (const BackendResult<> changed = backend().change_body(body->id, definition)) {
        body->parts = std::move(reading.parts);
        change(*body, std::move(definition));
    } else {
        complaints_->error(entity, changed.error());
    }
    body->agreed.stretch = placement.stretch;
}

/// A body that stops being dynamic stops. One that becomes so keeps the velocity of its last move.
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
        body.agreed.velocity = body.agreed.angular_velocity = Vec3{0};
    }
}

bool Simulation::follow_pose(Body& body, Mover mover) {
    const Placement placement = world_placement(*body.record);
    if (!placement.usable()) {
        complaints_->error(body.entity,
                           concat("a move is refused: the position, rotation or scale", not_usable));
        restore_transform(body);
        return !world_placement(*body.record).usable();
    }
    const BodyPose wanted = body_pose(body.definition, placement);
    if (body.first_step == steps_ || body.is(Motion::static_)) {
        // Until its first step a body is still being put in place, so it goes wherever its entity does.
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
    } else if (is_simulated(body)) {
        move_simulated(body, wanted);
    } else {
        move_kinematic(body, wanted, mover);
    }
    agree_on_transform(body);
    return !nearly_equal(is_simulated(body) ? world_placement(*body.record).stretch : placement.stretch,
                         body.agreed.stretch);
}

void Simulation::jump(Body& body, const BodyPose& pose) {
    body.pose = body.previous = pose;
    body.drive = {.reached = pose};
    backend().teleport(body.id, pose);
}

/// Takes what code wrote to the entity's own transform, and undoes what it only inherited from a parent.
void Simulation::move_simulated(Body& body, const BodyPose& wanted) {
    const bool placed = body.record->position() != body.agreed.position;
    const bool turned = body.record->rotation() != body.agreed.rotation;
    const BodyPose pose{.position = placed ? wanted.position : body.pose.position,
                        .rotation = turned ? wanted.rotation : body.pose.rotation};
    if (pose != body.pose) {
        const Vec3 came_from = placed ? pose.position : body.previous.position;
        jump(body, pose);
        body.previous.position =
            came_from;  // Code that turns a body in each frame should not make it judder.
    }
    if (pose != wanted && !body.record->parent->is_scene_root()) {
        publish_pose(body);
        held_in_place_.insert(body.id);
    }
}

void Simulation::move_kinematic(Body& body, const BodyPose& wanted, Mover mover) {
    if (mover == Mover::teleport ||
        glm::distance(wanted.position, body.drive.reached.position) > settings_->max_kinematic_step) {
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
        body.definition.character ? nullptr : component_of<RigidBody>(body);
    if (component == nullptr || (component->velocity == body.agreed.velocity &&
                                 component->angular_velocity == body.agreed.angular_velocity)) {
        return;
    }
    if (!usable(component->velocity) || !usable(component->angular_velocity)) {
        complaints_->error(body.entity, concat("a velocity is refused: it", not_usable));
    } else if (body.is(Motion::dynamic)) {
        body.agreed.velocity = component->velocity;
        body.agreed.angular_velocity = component->angular_velocity;
        backend().set_velocity(
            body.id, {.linear = component->velocity, .angular = glm::radians(component->angular_velocity)});
    }
    component->velocity = body.agreed.velocity;
    component->angular_velocity = body.agreed.angular_velocity;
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

const StepReport& Simulation::step(float seconds) {
    drive_kinematic_bodies(seconds);
    drive_characters();
    report_.moved.clear();
    report_.characters.clear();
    report_.events.clear();
    report_.errors.clear();
    report_.dropped_events = 0;
    backend().step(seconds, report_);
    ++steps_;

    publish_bodies();
    publish_characters();
    for (const std::string& error : report_.errors) {
        complaints_->error({}, error);
    }
    return report_;
}

void Simulation::drive_kinematic_bodies(float seconds) {
    for (const BodyId id : std::exchange(driven_, {})) {
        if (Body& body = (*bodies_)[id]; body.is(Motion::kinematic) && !body.drive.has_target) {
            backend().set_velocity(id, {});
            publish_velocity(body, {});
        }
    }
    for (const BodyId id : std::exchange(targeted_, {})) {
        Body& body = (*bodies_)[id];
        if (!std::exchange(body.drive.has_target, false)) {
            continue;
        }
        body.previous = std::exchange(body.drive.reached, body.pose);
        body.drive.is_interpolated = body.drive.moved_in_step;

        // What it cannot cover at the highest speed, it skips.
        const float reach = settings_->max_kinematic_speed * seconds;
        if (const float way = glm::distance(body.previous.position, body.pose.position); way > reach) {
            backend().teleport(id, between(body.pose, body.previous, reach / way));
        }
        backend().move_kinematic(id, body.pose, seconds);
        publish_velocity(body, backend().velocity(id));
        driven_.push_back(id);
    }
}

void Simulation::drive_characters() {
    std::erase_if(characters_, [this](BodyId id) { return !(*bodies_)[id].definition.character; });
    for (const BodyId id : characters_) {
        const Body& body = (*bodies_)[id];
        CharacterController& character = *component_of<CharacterController>(body);
        if (!usable(character.walk_velocity) || !usable(character.jump_speed_)) {
            complaints_->error(body.entity, concat("a walk or jump is refused: its speed", not_usable));
            character.walk_velocity = Vec3{0};
            character.jump_speed_ = 0;
        }
        backend().walk(id, character.walk_velocity, std::exchange(character.jump_speed_, 0));
    }
}

/// All that a body in motion costs the engine is in this loop.
void Simulation::publish_bodies() {
    const EntityRecord* parent = nullptr;
    std::optional<ChildSpace> space;
    const std::span<const BodyState> moved = report_.moved;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        // The step has pushed all of this out of the caches, and waiting for it would take most of the time.
        if (constexpr std::size_t ahead = 8; index + (2 * ahead) < moved.size()) {
            const Body& far = (*bodies_)[moved[index + (2 * ahead)].body];
            const Body& near = (*bodies_)[moved[index + ahead].body];
            prefetch(&far, offsetof(Body, agreed.scale));
            prefetch(near.record, sizeof(EntityRecord));
            prefetch(&near.component->velocity, 2 * sizeof(Vec3));
        }
        const BodyState& state = moved[index];
        Body& body = (*bodies_)[state.body];
        if (!is_sound(state)) [[unlikely]] {
            complaints_->error(body.entity,
                               "the body is stopped, as its motion is no longer finite; use masses "
                               "and forces that are less extreme");
            jump(body, body.pose);
            backend().set_velocity(body.id, {});
            publish_velocity(body, {});
            continue;
        }
        EntityRecord& record = *body.record;
        if (record.parent != parent) {
            parent = record.parent;
            space.emplace(*parent);
        }
        body.previous = std::exchange(body.pose, state.pose);

        const std::uint8_t watchers = record.watchers;
        record.watchers &= static_cast<std::uint8_t>(body.shares_entity ? ~0U : ~feed_bit_);
        space->set_world_pose(record, state.pose);
        record.settle();
        record.watchers = watchers;

        body.agreed.position = record.position();
        body.agreed.rotation = record.rotation();
        publish_velocity(body, state.velocity);
    }
}

void Simulation::publish_characters() {
    for (const CharacterState& state : report_.characters) {
        Body& body = (*bodies_)[state.body];
        body.previous = std::exchange(body.pose, {.position = state.position});
        if (body.pose != body.previous) {
            publish_pose(body);
        }
        CharacterController& character = *component_of<CharacterController>(body);
        character.velocity_ = state.velocity;
        character.grounded_ = state.ground.has_value();
        character.ground_ = state.ground ? (*bodies_)[*state.ground].entity : Entity{};
        character.ground_normal_ = state.ground_normal;
    }
}

std::vector<DrawnPose> Simulation::poses_between_steps(float share) {
    std::vector<DrawnPose> poses;
    poses.reserve(report_.moved.size());
    std::set<BodyId> at_rest = held_in_place_;
    const auto add = [&](BodyId id, float part) {
        const Body& body = (*bodies_)[id];
        if (is_simulated(body) || body.drive.is_interpolated) {
            poses.push_back({.record = body.record,
                             .exact = body.pose,
                             .drawn = between(body.previous, body.pose, part),
                             .turns = !body.definition.character,
                             .has_angles = body.is(Motion::kinematic)});
        }
    };
    const auto add_moved = [&](BodyId id) {
        at_rest.erase(id);
        add(id, share);
    };
    std::ranges::for_each(report_.moved, add_moved, &BodyState::body);
    std::ranges::for_each(report_.characters, add_moved, &CharacterState::body);
    std::ranges::for_each(driven_, add_moved);
    for (const BodyId id : at_rest) {  // They must not be drawn as going along with a parent either.
        add(id, 1);
    }
    return poses;
}

}  // namespace tenon
