#include "ragdoll/ragdolls.hpp"

#include "character_entity.hpp"
#include "ragdoll/generation.hpp"

#include <tenon/characters/swing_joints.hpp>
#include <tenon/components/character_controller.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/physics.hpp>
#include <tenon/scripting.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::characters {
namespace {

/// Grows more slowly than the volume, because joints between very different masses stretch.
float bulk_of(const RagdollBone& bone) {
    return std::sqrt(std::abs(bone.size.x * bone.size.y * bone.size.z)) + 1e-6F;
}

Entity create_body(const Ragdoll& ragdoll, const SkeletonPose& pose, std::size_t bone,
                   const RagdollBone& shape, float mass) {
    const Entity body =
        ragdoll.world().create(concat("Ragdoll ", pose.skeleton->bones()[bone].name), pose.entity);
    body.transform().set_position(pose.position(bone));
    body.transform().set_rotation(glm::normalize(pose.rotation(bone)));
    Collider& collider = *body.add<Collider>();
    collider.size = shape.size;
    collider.offset = shape.center;
    collider.friction = 0.8F;
    RigidBody& rigid = *body.add<RigidBody>();
    rigid.mass = mass;
    rigid.layer = ragdoll.layer;
    rigid.linear_damping = 0.05F;
    rigid.angular_damping = 1;
    return body;
}

void join(Entity body, Entity parent, const RagdollBone& bone, const Quat& rest_rotation) {
    SwingTwistJoint& joint = *body.add<SwingTwistJoint>();
    joint.connected = parent;
    joint.axis = bone.axis;
    joint.swing_axis = bone.swing_axis;
    joint.max_swing = bone.max_swing;
    joint.max_side_swing = bone.max_side_swing;
    joint.min_twist = -bone.max_twist;
    joint.max_twist = bone.max_twist;
    joint.friction = body.read<RigidBody>()->mass * glm::length(bone.size) / 5;
    joint.neutral_rotation =
        rest_rotation * glm::angleAxis(glm::radians(bone.bend), glm::normalize(bone.swing_axis));
}

/// Bodies that start inside each other would be thrown apart.
void ignore_overlaps(Physics& physics, const std::map<std::size_t, Entity>& bodies) {
    for (const Entity body : std::views::values(bodies)) {
        const Collider& collider = *body.read<Collider>();
        const Transform& transform = body.read_transform();
        const float scale = glm::length(transform.world_matrix()[0]);
        const QueryShape box =
            QueryShape::box(glm::abs(collider.size) * scale * 1.1F, transform.world_rotation());
        for (const Hit& hit :
             physics.overlap(box, transform.to_world_point(collider.offset), {.exclude = {body}})) {
            if (std::ranges::contains(std::views::values(bodies), hit.entity)) {
                physics.ignore_collisions(body, hit.entity);
            }
        }
    }
}

}  // namespace

RagdollBones Ragdolls::generate(const Ragdoll& ragdoll) {
    RagdollBones bones =
        generate_ragdoll(ragdoll.animator() != nullptr ? skeleton_of(*ragdoll.animator()) : nullptr);
    if (bones.empty()) {
        ragdoll.log_error(
            "a ragdoll is generated from a skin; put it on an entity whose Animator moves a skinned model");
    }
    return bones;
}

const RagdollBones& Ragdolls::bones_of(const Ragdoll& ragdoll, const std::shared_ptr<Skeleton>& skeleton) {
    if (!ragdoll.bones.empty() || !skeleton->model()) {
        return ragdoll.bones;
    }
    if (generated_for_.lock() != skeleton->model()) {
        generated_for_ = skeleton->model();
        generated_ = generate_ragdoll(skeleton);
    }
    return generated_;
}

void Ragdolls::animate(Ragdoll& ragdoll, SkeletonPose& pose, float seconds) {
    if (!ragdoll.active && !ragdoll.bodies_.empty()) {
        get_up(ragdoll, pose);
    }
    if (ragdoll.recovery_left_ > 0) {
        ragdoll.recovery_left_ = std::max(ragdoll.recovery_left_ - seconds, 0.0F);
        pose.local.blend(
            held_pose(ragdoll, pose.local),
            glm::smoothstep(0.0F, std::max(ragdoll.recovery_time, 1e-3F), ragdoll.recovery_left_));
    }
    if (ragdoll.active && ragdoll.bodies_.empty()) {
        fall(ragdoll, pose, seconds);
    }
    if (ragdoll.active) {
        apply_impulses(ragdoll);
        follow_bodies(ragdoll, pose);
        // The clips are hidden, so their footsteps and blows must not happen.
        pose.events.clear();
        pose.played.clear();
    }
    ragdoll.last_pose_ = pose.local.bones;
    ragdoll.last_matrix_ = pose.entity.read_transform().world_matrix();
    ragdoll.last_rotation_ = pose.entity.read_transform().world_rotation();
}

void Ragdolls::fall(Ragdoll& ragdoll, const SkeletonPose& pose, float seconds) {
    std::map<std::size_t, const RagdollBone*> bones;
    float bulk = 0;
    for (const auto& [name, bone] : bones_of(ragdoll, pose.skeleton)) {
        if (const std::optional<std::size_t> index = ragdoll.find_bone(pose, name)) {
            bones.emplace(*index, &bone);
            bulk += bulk_of(bone);
        }
    }
    if (bones.empty()) {
        ragdoll.report_once("the ragdoll has no bodies; use a skinned model, or fill in 'bones'");
        ragdoll.active = false;
        ragdoll.impulses_.clear();
        return;
    }
    disable_character(ragdoll, pose.entity);
    const SkeletonPose rest = bind_pose_of(pose.skeleton);
    std::map<std::size_t, Entity> bodies;
    for (const auto& [index, bone] : bones) {
        const Entity body = bodies[index] =
            create_body(ragdoll, pose, index, *bone, ragdoll.mass * bulk_of(*bone) / bulk);
        ragdoll.bodies_.push_back({pose.skeleton->bones()[index].name, body});
        if (const auto above = nearest_ancestor(*pose.skeleton, index,
                                                [&](std::size_t each) { return bodies.contains(each); })) {
            join(body, bodies[*above], *bone, glm::conjugate(rest.rotation(*above)) * rest.rotation(index));
        }
    }
    keep_motion(ragdoll, pose, seconds);
    ignore_overlaps(ragdoll.physics(), bodies);
    hold(ragdoll, pose.local);
    ragdoll.recovery_left_ = 0;
}

void Ragdolls::disable_character(Ragdoll& ragdoll, Entity animated) {
    ragdoll.character_ = character_of(animated, ragdoll.world());
    for (const char* type : {"NavAgent", "CharacterController", "RigidBody", "Collider"}) {
        if (Plugin* component = component_named(ragdoll.character_, ragdoll.world(), type);
            component != nullptr && component->enabled()) {
            component->set_enabled(false);
            ragdoll.disabled_.emplace_back(type);
        }
    }
}

void Ragdolls::keep_motion(const Ragdoll& ragdoll, const SkeletonPose& pose, float seconds) {
    if (seconds <= 0 || ragdoll.last_pose_.size() != pose.local.bones.size()) {
        return;
    }
    // A teleport or a cut between clips is not a motion, so it must not throw the bodies.
    constexpr float fastest = 30;
    const SkeletonPose last{.skeleton = pose.skeleton, .local = {.bones = ragdoll.last_pose_}};
    for (const auto& [name, body] : ragdoll.bodies_) {
        const std::size_t bone = pose.skeleton->find(name).value_or(0);
        const Vec3 center = body->read<Collider>()->offset;
        const Vec3 before =
            ragdoll.last_matrix_ * Vec4{last.position(bone) + (last.rotation(bone) * center), 1};
        const Vec3 velocity = (body->read_transform().to_world_point(center) - before) / seconds;
        const Quat turn = glm::normalize(body->read_transform().world_rotation() *
                                         glm::conjugate(ragdoll.last_rotation_ * last.rotation(bone)));
        const Vec3 spin = Vec3{turn.x, turn.y, turn.z} * (std::copysign(2.0F, turn.w) / seconds);
        if (glm::length(velocity) < fastest && glm::length(spin) < fastest) {
            body->get<RigidBody>()->velocity = velocity;
            body->get<RigidBody>()->angular_velocity = glm::degrees(spin);
        }
    }
}

void Ragdolls::apply_impulses(Ragdoll& ragdoll) {
    for (const auto& [impulse, point] : std::exchange(ragdoll.impulses_, {})) {
        if (point) {
            const auto distance = [at = *point](const Ragdoll::Body& each) {
                const auto* collider = each.entity->read<Collider>();
                return collider != nullptr
                           ? glm::distance(each.entity->read_transform().to_world_point(collider->offset), at)
                           : HUGE_VALF;
            };
            ragdoll.physics().add_impulse_at(std::ranges::min_element(ragdoll.bodies_, {}, distance)->entity,
                                             impulse, *point);
            continue;
        }
        for (const Ragdoll::Body& body : ragdoll.bodies_) {
            if (const auto* rigid = body.entity->read<RigidBody>()) {
                ragdoll.physics().add_impulse(body.entity, impulse * (rigid->mass / ragdoll.mass));
            }
        }
    }
}

void Ragdolls::follow_bodies(const Ragdoll& ragdoll, SkeletonPose& pose) {
    pose.local = held_pose(ragdoll, pose.local);
    for (const auto& [name, body] : ragdoll.bodies_) {
        if (const std::optional<std::size_t> bone = pose.skeleton->find(name); bone && body) {
            pose.set_position(*bone, pose.from_world(body->read_transform().world_position()));
            pose.set_rotation(*bone, pose.from_world(body->read_transform().world_rotation()));
        }
    }
}

void Ragdolls::get_up(Ragdoll& ragdoll, const SkeletonPose& pose) {
    // The character stands up where its hips lie, on the ground below them.
    if (const Entity hips = ragdoll.bodies_.front().entity) {
        QueryFilter others;
        others.exclude.assign_range(std::views::transform(
            ragdoll.bodies_, [](const Ragdoll::Body& each) { return each.entity.entity(); }));
        const Vec3 lying = hips.read_transform().world_position();
        const float reach = glm::length(
            pose.entity.read_transform().world_matrix() *
            Vec4{pose.position(pose.skeleton->find(ragdoll.bodies_.front().bone).value_or(0)), 0});
        const std::optional<Hit> ground = ragdoll.physics().raycast(lying, {0, -1, 0}, 2 * reach, others);
        const Vec3 shift = (ground ? ground->point : lying - Vec3{0, reach, 0}) -
                           pose.entity.read_transform().world_position();

        SkeletonPose fallen = pose;
        follow_bodies(ragdoll, fallen);
        const Vec3 in_model = pose.from_world(pose.entity.read_transform().world_position() + shift);
        for (const auto& [name, body] : ragdoll.bodies_) {
            const std::optional<std::size_t> bone = pose.skeleton->find(name);
            if (bone && !body->has<SwingTwistJoint>()) {
                fallen.set_position(*bone, fallen.position(*bone) - in_model);
            }
        }
        hold(ragdoll, fallen.local);
        Transform& character = ragdoll.character_->transform();
        character.set_world_position(character.world_position() + shift);
    }
    ragdoll.recovery_left_ = ragdoll.recovery_time;
    release(ragdoll);
}

void Ragdolls::release(Ragdoll& ragdoll) {
    for (const Ragdoll::Body& body : std::exchange(ragdoll.bodies_, {})) {
        body.entity->destroy();
    }
    for (const std::string& type : std::exchange(ragdoll.disabled_, {})) {
        if (Plugin* component = component_named(ragdoll.character_, ragdoll.world(), type)) {
            component->set_enabled(true);
        }
    }
}

void Ragdolls::hold(Ragdoll& ragdoll, const LocalPose& pose) {
    ragdoll.held_.assign_range(
        std::views::transform(pose.bones, [](const NodePose& bone) { return Ragdoll::HeldBone{bone}; }));
}

LocalPose Ragdolls::held_pose(const Ragdoll& ragdoll, const LocalPose& otherwise) {
    LocalPose pose = otherwise;
    std::copy_n(ragdoll.held_.begin(), std::min(ragdoll.held_.size(), pose.bones.size()), pose.bones.begin());
    return pose;
}

void Ragdolls::outline(const Ragdoll& ragdoll, EditorRepresentation& view) {
    const Animator* animator = ragdoll.animator();
    const std::shared_ptr<Skeleton> skeleton =
        animator != nullptr && animator->entity() == ragdoll.entity() ? skeleton_of(*animator) : nullptr;
    if (!skeleton) {
        return;
    }
    const SkeletonPose rest = bind_pose_of(skeleton);
    for (const auto& [name, bone] : bones_of(ragdoll, skeleton)) {
        const std::optional<std::size_t> index = skeleton->find(name);
        const Vec3 center = bone.center;
        const Vec3 size = bone.size;
        for (int corner = 0; index && corner < 8; ++corner) {
            const auto place = [&](int bits) {
                const Vec3 side = Vec3(bits & 1, (bits >> 1) & 1, bits >> 2) - 0.5F;
                return rest.position(*index) + (rest.rotation(*index) * (center + (side * size)));
            };
            for (const int axis : {1, 2, 4}) {
                if ((corner & axis) == 0) {
                    view.polyline({place(corner), place(corner | axis)},
                                  {.color = {0.42F, 0.94F, 0.54F, 0.7F}});
                }
            }
        }
    }
}

}  // namespace tenon::characters
