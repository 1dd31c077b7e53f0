#include "physics/bodies/joints.hpp"

#include "physics/bodies/ownership.hpp"
#include "physics/bodies/placement.hpp"
#include "physics/limits.hpp"

#include <tenon/text.hpp>

#include <numbers>

namespace tenon {
namespace {

/// A point and an axis of an entity, as a frame relative to the body that it is part of.
BodyPose frame_on(const Body& body, Entity entity, const Vec3& point, const Vec3& axis) {
    const Placement placement =
        placement_in_body(entity.read_transform(), *body.transform, body.agreed.stretch);
    const Vec3 stretched = placement.stretch * axis;
    const Vec3 direction = glm::normalize(glm::length(stretched) > 1e-9F ? stretched : axis);
    return compose(placement.pose,
                   {.position = placement.stretch * point, .rotation = Quat{Vec3{1, 0, 0}, direction}});
}

bool same_frame(const BodyPose& left, const BodyPose& right) {
    return nearly_equal(left.position, right.position) &&
           nearly_equal(left.rotation * Vec3{1, 0, 0}, right.rotation * Vec3{1, 0, 0});
}

}  // namespace

void Joints::notice(const EntityChange& change) {
    if (holders_.contains(change.entity) || (change.edited && has_joint(change.entity))) {
        enqueue(change.entity);
    }
}

void Joints::notice(const Body& body) {
    for (auto [entry, end] = by_body_.equal_range(body.id); entry != end; ++entry) {
        enqueue(entry->second);
    }
}

void Joints::enqueue(Entity entity) {
    if (!std::exchange(holders_[entity].is_due, true)) {
        due_.push_back(entity);
    }
}

void Joints::let_go_of(const Body& body) {
    while (by_body_.contains(body.id)) {
        const Entity entity = by_body_.lower_bound(body.id)->second;
        for (Held& held : holders_[entity].joints) {
            if (held.sent && (held.sent->body == body.id || held.sent->other == body.id)) {
                let_go(entity, held);
            }
        }
        enqueue(entity);
    }
}

void Joints::before_step() {
    if (std::exchange(waited_revision_, bodies_->revision()) != bodies_->revision()) {
        for (const Entity entity : std::exchange(waiting_, {})) {
            enqueue(entity);
        }
    }
    for (const Entity entity : std::exchange(due_, {})) {
        Holder& holder = holders_[entity];
        holder.is_due = false;
        bool is_settled = true;
        for (const JointKind kind : joint_kinds) {
            is_settled = refresh(entity, kind, holder.joints[std::to_underlying(kind)]) && is_settled;
        }
        if (!has_joint(entity)) {
            holders_.erase(entity);
        } else if (!is_settled && !std::ranges::contains(waiting_, entity)) {
            waiting_.push_back(entity);
        }
    }
}

bool Joints::refresh(Entity entity, JointKind kind, Held& held) {
    const std::optional<JointReading> reading = read_joint(entity, kind);
    if (!reading || !takes_part(entity)) {
        let_go(entity, held);
        held = reading ? held : Held{};
        return true;
    }
    const auto refuse = [&](std::string_view why) {
        complaints_->error(entity, concat("the ", reading->type, " is refused: ", why));
    };
    if (reading->fault != nullptr) {
        refuse(concat("its ", reading->fault));  // It goes on holding as it did.
        return true;
    }

    // A reference reads as empty once its target is gone, which must not pin the body to the world instead.
    const Entity connected = reading->component->connected;
    const bool has_lost = !connected && held.connected != Entity{} && !held.connected;
    held.connected = has_lost ? held.connected : connected;
    const Body* body = bodies_->find(body_or_self(entity), BodyRole::solid);
    const Body* other =
        takes_part(connected) ? bodies_->find(body_or_self(connected), BodyRole::solid) : nullptr;

    if (!owner_of(body_or_self(entity))) {
        refuse("it has no body to hold; add a RigidBody to its entity or to one above");
    } else if (takes_part(connected) && !owner_of(body_or_self(connected))) {
        refuse("what it is connected to has no body; give that a RigidBody or a Collider, or connect it to "
               "nothing");
    } else if (body != nullptr && body == other) {
        refuse("it connects a body to itself; connect it to another, or to nothing for the world");
    } else if (body != nullptr && !has_lost && (other != nullptr || !connected) &&
               bodies_->require(&PhysicsCapabilities::joints, entity, "joints")) {
        hold(entity, *reading, *body, other, held);
        return true;
    }
    let_go(entity, held);
    return has_lost;
}

void Joints::hold(Entity entity, const JointReading& reading, const Body& body, const Body* other,
                  Held& held) {
    const BodyPose other_pose = other != nullptr ? other->pose : BodyPose{};
    const bool is_distance = reading.definition.kind == JointKind::distance;
    Grip grip{.owner = body.entity,
              .other = other != nullptr ? other->entity : Entity{},
              .frame = frame_on(body, entity, reading.component->anchor, reading.axis)};
    if (!is_distance) {
        grip.other_frame = relative_to(other_pose, compose(body.pose, grip.frame));
    } else if (other != nullptr) {
        grip.other_frame = frame_on(*other, held.connected, reading.connected_anchor, reading.axis);
    } else {
        grip.other_frame.position = reading.connected_anchor;
    }
    if (!usable(grip.frame.position) || !usable(grip.other_frame.position)) {
        complaints_->error(entity,
                           concat("the ", reading.type, " is refused: the place of an anchor", not_usable));
        return;
    }
    grip.distance = glm::distance(compose(body.pose, grip.frame).position,
                                  compose(other_pose, grip.other_frame).position);
    if (!held.grip || held.grip->owner != grip.owner || held.grip->other != grip.other ||
        !same_frame(held.grip->frame, grip.frame) ||
        (is_distance && !same_frame(held.grip->other_frame, grip.other_frame))) {
        held.grip = grip;
    }

    JointDefinition definition = reading.definition;
    definition.body = body.id;
    definition.other = other != nullptr ? std::optional{other->id} : std::nullopt;
    definition.frame = held.grip->frame;
    definition.other_frame = held.grip->other_frame;
    if (is_distance && !std::exchange(definition.limited, true)) {
        definition.minimum = definition.maximum = held.grip->distance;
    }
    if (held.sent && (held.sent->body != definition.body || held.sent->other != definition.other)) {
        let_go(entity, held);
    }
    if (!held.sent) {
        held.id = free_ids_.empty() ? JointId{id_count_++} : free_ids_.back();
        free_ids_.resize(free_ids_.empty() ? 0 : free_ids_.size() - 1);
        by_body_.emplace(definition.body, entity);
        by_body_.emplace(definition.other.value_or(definition.body), entity);
    }
    if (std::exchange(held.sent, definition) != definition) {
        bodies_->backend()->set_joint(held.id, definition);
    }
    const bool ignores = other != nullptr && !reading.component->collide_connected;
    if (std::exchange(held.ignores, ignores) != ignores) {
        bodies_->backend()->ignore_collisions(body.id, *definition.other, ignores);
    }
}

void Joints::let_go(Entity entity, Held& held) {
    const std::optional<JointDefinition> sent = std::exchange(held.sent, std::nullopt);
    if (!sent) {
        return;
    }
    bodies_->backend()->remove_joint(held.id);
    free_ids_.push_back(held.id);
    if (std::exchange(held.ignores, false)) {
        bodies_->backend()->ignore_collisions(sent->body, *sent->other, false);
    }
    for (const BodyId id : {sent->body, sent->other.value_or(sent->body)}) {
        const auto [first, last] = by_body_.equal_range(id);
        by_body_.erase(
            std::find_if(first, last, [entity](const auto& entry) { return entry.second == entity; }));
    }
}

std::optional<BodyPose> Joints::other_frame_of(Entity entity, JointKind kind) {
    const auto found = holders_.find(entity);
    if (found == holders_.end() || !found->second.joints[std::to_underlying(kind)].sent) {
        return std::nullopt;
    }
    const JointDefinition& joint = *found->second.joints[std::to_underlying(kind)].sent;
    return compose(joint.other ? (*bodies_)[*joint.other].pose : BodyPose{}, joint.other_frame);
}

float Joints::value_of(Entity entity, JointKind kind) {
    const std::optional<BodyPose> other_frame = other_frame_of(entity, kind);
    if (!other_frame) {
        return 0;
    }
    const JointDefinition& joint = *holders_[entity].joints[std::to_underlying(kind)].sent;
    const BodyPose offset = relative_to(*other_frame, compose((*bodies_)[joint.body].pose, joint.frame));
    if (kind == JointKind::hinge) {
        return std::remainder(2 * std::atan2(offset.rotation.x, offset.rotation.w),
                              2 * std::numbers::pi_v<float>);
    }
    return kind == JointKind::slider ? offset.position.x : glm::length(offset.position);
}

}  // namespace tenon
