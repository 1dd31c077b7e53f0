#include "physics/bodies/joints.hpp"

#include "physics/bodies/ownership.hpp"
#include "physics/bodies/placement.hpp"
#include "physics/limits.hpp"

#include <tenon/text.hpp>

#include <numbers>

namespace tenon {
namespace {

/// Converts a point and the axes of a joint to a frame relative to the body that the entity is part of.
BodyPose frame_on(const Body& body, Entity entity, const Vec3& point, const JointReading& reading) {
    const Placement placement =
        placement_in_body(entity.read_transform(), *body.transform, body.synced.stretch);
    const auto stretched = [&](const Vec3& axis) {
        return glm::length(placement.stretch * axis) > 1e-9F ? placement.stretch * axis : axis;
    };
    return compose(placement.pose, {.position = placement.stretch * point,
                                    .rotation = frame_rotation(stretched(reading.axis),
                                                               reading.swing_axis.transform(stretched))});
}

/// Returns the rotation in world space that would bring the entity into its joint's neutral pose.
Quat turn_to_neutral(Entity entity, Entity connected, const Quat& neutral) {
    const Quat base = connected ? connected.read_transform().world_rotation() : Quat{1, 0, 0, 0};
    return base * glm::normalize(neutral) * glm::conjugate(entity.read_transform().world_rotation());
}

bool same_frame(const BodyPose& left, const BodyPose& right) {
    return nearly_equal(left.position, right.position) &&
           nearly_equal(left.rotation * Vec3{1, 0, 0}, right.rotation * Vec3{1, 0, 0}) &&
           nearly_equal(left.rotation * Vec3{0, 1, 0}, right.rotation * Vec3{0, 1, 0});
}

}  // namespace

void Joints::notice(const EntityChange& change) {
    if (by_entity_.contains(change.entity) || (change.edited && has_joint(change.entity))) {
        enqueue(change.entity);
    }
}

void Joints::notice(const Body& body) {
    for (auto [entry, end] = by_body_.equal_range(body.id); entry != end; ++entry) {
        enqueue(entry->second);
    }
}

void Joints::enqueue(Entity entity) {
    if (!std::exchange(by_entity_[entity].is_due, true)) {
        due_.push_back(entity);
    }
}

void Joints::detach_from(const Body& body) {
    while (by_body_.contains(body.id)) {
        const Entity entity = by_body_.lower_bound(body.id)->second;
        for (JointState& state : by_entity_[entity].joints) {
            if (state.sent && (state.sent->body == body.id || state.sent->other == body.id)) {
                detach(entity, state);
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
        EntityJoints& record = by_entity_[entity];
        record.is_due = false;
        bool is_settled = true;
        for (const JointKind kind : joint_kinds) {
            is_settled = refresh(entity, kind, record.joints[std::to_underlying(kind)]) && is_settled;
        }
        if (!has_joint(entity)) {
            by_entity_.erase(entity);
        } else if (!is_settled && !std::ranges::contains(waiting_, entity)) {
            waiting_.push_back(entity);
        }
    }
}

bool Joints::refresh(Entity entity, JointKind kind, JointState& state) {
    const std::optional<JointReading> reading = read_joint(entity, kind);
    if (!reading || !is_active_entity(entity)) {
        detach(entity, state);
        state = reading ? state : JointState{};
        return true;
    }
    const auto refuse = [&](std::string_view why) {
        problems_->error(entity, concat("the ", reading->type, " is invalid: ", why));
    };
    if (reading->fault != nullptr) {
        refuse(concat("its ", reading->fault));  // The joint keeps its previous settings.
        return true;
    }

    // A reference reads as empty after its target is destroyed. That must not attach the body to the world
    // instead.
    const Entity connected = reading->component->connected;
    const bool has_lost =
        !connected && (state.has_lost_other || (state.connected != Entity{} && !state.connected));
    state.has_lost_other = has_lost;
    state.connected = connected;
    const Body* body = bodies_->find(body_or_self(entity), BodyRole::solid);
    const Body* other =
        is_active_entity(connected) ? bodies_->find(body_or_self(connected), BodyRole::solid) : nullptr;

    if (!owner_of(body_or_self(entity))) {
        refuse("it has no body; add a RigidBody to its entity or to an ancestor");
    } else if (is_active_entity(connected) && !owner_of(body_or_self(connected))) {
        refuse("the entity that it is connected to has no body; give that entity a RigidBody or a Collider, "
               "or leave 'connected' empty");
    } else if (body != nullptr && body == other) {
        refuse("it connects a body to itself; connect it to another body, or leave 'connected' empty to "
               "attach it to the world");
    } else if (body != nullptr && !has_lost && (other != nullptr || !connected) &&
               (swings(kind) ? bodies_->require(&PhysicsCapabilities::swing_joints, entity,
                                                "cone and swing-twist joints")
                             : bodies_->require(&PhysicsCapabilities::joints, entity, "joints"))) {
        attach(entity, *reading, *body, other, state);
        return true;
    }
    detach(entity, state);
    return has_lost;
}

JointId Joints::take_id() {
    if (free_ids_.empty()) {
        return JointId{id_count_++};
    }
    const JointId id = free_ids_.back();
    free_ids_.pop_back();
    return id;
}

void Joints::attach(Entity entity, const JointReading& reading, const Body& body, const Body* other,
                    JointState& state) {
    const BodyPose other_pose = other != nullptr ? other->pose : BodyPose{};
    const bool is_distance = reading.definition.kind == JointKind::distance;
    Attachment attachment{.owner = body.entity,
                          .other = other != nullptr ? other->entity : Entity{},
                          .frame = frame_on(body, entity, reading.component->anchor, reading)};
    if (!is_distance) {
        BodyPose in_world = compose(body.pose, attachment.frame);
        if (reading.neutral_rotation) {
            in_world.rotation =
                turn_to_neutral(entity, state.connected, *reading.neutral_rotation) * in_world.rotation;
        }
        attachment.other_frame = relative_to(other_pose, in_world);
    } else if (other != nullptr) {
        attachment.other_frame = frame_on(*other, state.connected, reading.connected_anchor, reading);
    } else {
        attachment.other_frame.position = reading.connected_anchor;
    }
    if (!usable(attachment.frame.position) || !usable(attachment.other_frame.position)) {
        problems_->error(entity,
                         concat("the ", reading.type, " is invalid: the position of an anchor", not_usable));
        return;
    }
    attachment.distance = glm::distance(compose(body.pose, attachment.frame).position,
                                        compose(other_pose, attachment.other_frame).position);
    if (!state.attachment || state.attachment->owner != attachment.owner ||
        state.attachment->other != attachment.other ||
        !same_frame(state.attachment->frame, attachment.frame) ||
        (is_distance && !same_frame(state.attachment->other_frame, attachment.other_frame))) {
        state.attachment = attachment;
    }

    JointDefinition definition = reading.definition;
    definition.body = body.id;
    definition.other = other != nullptr ? std::optional{other->id} : std::nullopt;
    definition.frame = state.attachment->frame;
    definition.other_frame = state.attachment->other_frame;
    if (is_distance && !std::exchange(definition.limited, true)) {
        definition.minimum = definition.maximum = state.attachment->distance;
    }
    if (state.sent && (state.sent->body != definition.body || state.sent->other != definition.other)) {
        detach(entity, state);
    }
    if (!state.sent) {
        state.id = take_id();
        by_body_.emplace(definition.body, entity);
        by_body_.emplace(definition.other.value_or(definition.body), entity);
    }
    if (std::exchange(state.sent, definition) != definition) {
        bodies_->backend()->set_joint(state.id, definition);
    }
    const bool ignores = other != nullptr && !reading.component->collide_connected;
    if (std::exchange(state.ignores, ignores) != ignores) {
        bodies_->backend()->ignore_collisions(body.id, *definition.other, ignores);
    }
}

void Joints::detach(Entity entity, JointState& state) {
    const std::optional<JointDefinition> sent = std::exchange(state.sent, std::nullopt);
    if (!sent) {
        return;
    }
    bodies_->backend()->remove_joint(state.id);
    free_ids_.push_back(state.id);
    if (std::exchange(state.ignores, false)) {
        bodies_->backend()->ignore_collisions(sent->body, *sent->other, false);
    }
    for (const BodyId id : {sent->body, sent->other.value_or(sent->body)}) {
        const auto [first, last] = by_body_.equal_range(id);
        by_body_.erase(
            std::find_if(first, last, [entity](const auto& entry) { return entry.second == entity; }));
    }
}

std::vector<SavedJoint> Joints::saved() const {
    std::vector<SavedJoint> joints;
    for (const auto& [entity, record] : by_entity_) {
        for (const auto& [kind, state] : std::views::zip(joint_kinds, record.joints)) {
            if (const std::optional<Attachment>& attached = state.attachment; attached && entity) {
                joints.push_back({.entity = entity,
                                  .kind = kind,
                                  .has_lost_other = state.has_lost_other ||
                                                    (state.connected != Entity{} && !state.connected),
                                  .owner = attached->owner,
                                  .other = attached->other,
                                  .frame = {attached->frame},
                                  .other_frame = {attached->other_frame},
                                  .distance = attached->distance});
            }
        }
    }
    return joints;
}

void Joints::restore(std::span<const SavedJoint> joints) {
    const auto is_valid = [](const BodyPose& pose) {
        return usable(pose.position) && std::abs(glm::length(pose.rotation) - 1) < 1e-3F;
    };
    for (const SavedJoint& saved : joints) {
        if (saved.entity && std::ranges::contains(joint_kinds, saved.kind) && is_valid(saved.frame) &&
            is_valid(saved.other_frame) && within(saved.distance, 0)) {
            by_entity_[saved.entity].joints[std::to_underlying(saved.kind)] = {
                .has_lost_other = saved.has_lost_other,
                .attachment = Attachment{.owner = saved.owner,
                                         .other = saved.other,
                                         .frame = static_cast<const BodyPose&>(saved.frame),
                                         .other_frame = static_cast<const BodyPose&>(saved.other_frame),
                                         .distance = saved.distance}};
        }
    }
}

std::optional<BodyPose> Joints::other_frame_of(Entity entity, JointKind kind) {
    const auto found = by_entity_.find(entity);
    if (found == by_entity_.end() || !found->second.joints[std::to_underlying(kind)].sent) {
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
    const JointDefinition& joint = *by_entity_[entity].joints[std::to_underlying(kind)].sent;
    const BodyPose offset = relative_to(*other_frame, compose((*bodies_)[joint.body].pose, joint.frame));
    if (kind == JointKind::hinge) {
        return std::remainder(2 * std::atan2(offset.rotation.x, offset.rotation.w),
                              2 * std::numbers::pi_v<float>);
    }
    return kind == JointKind::slider ? offset.position.x : glm::length(offset.position);
}

}  // namespace tenon
