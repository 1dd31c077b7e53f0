// Inverse kinematics: bending a limb to reach a point, and turning a head to look at one. It belongs to the
// package tenon.characters.
#pragma once

#include <tenon/characters/bone_modifier.hpp>
#include <tenon/pose.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::characters {

/// Returns the shortest rotation from one direction to another, or the identity if either has no length.
[[nodiscard]] inline Quat rotation_between(const Vec3& from, const Vec3& to) {
    const bool has_both = std::min(glm::length(from), glm::length(to)) > 1e-6F;
    return has_both ? Quat{glm::normalize(from), glm::normalize(to)} : Quat{1, 0, 0, 0};
}

/// An arm or a leg. Each bone is a descendant of the one before it.
struct Limb {
    std::size_t upper = 0;
    std::size_t middle = 0;
    std::size_t end = 0;
};

/// Bends a limb so that its end is at `target`, or as near as it reaches. With a `pole`, the elbow or knee
/// points towards that. Both points are in model space.
inline void reach(SkeletonPose& pose, const Limb& limb, const Vec3& target,
                  const std::optional<Vec3>& pole = {}) {
    const Vec3 shoulder = pose.position(limb.upper);
    const Vec3 elbow = pose.position(limb.middle);
    const Vec3 back = shoulder - elbow;
    const Vec3 on = pose.position(limb.end) - elbow;
    const float lengths = glm::length(back) * glm::length(on);
    if (!(lengths > 1e-12F)) {
        return;
    }
    // The law of cosines gives the angle at the elbow. A straight limb bends about the middle bone's X axis.
    const Vec3 normal = glm::cross(back, on);
    const Vec3 along = glm::normalize(on);
    const Vec3 sideways = pose.rotation(limb.middle) * Vec3{1, 0, 0};
    const Vec3 across =
        std::abs(glm::dot(sideways, along)) < 0.9F ? sideways : pose.rotation(limb.middle) * Vec3{0, 0, 1};
    const Vec3 hinge = glm::normalize(
        glm::length(normal) > lengths * 1e-4F ? normal : across - (along * glm::dot(across, along)));
    const float cosine =
        (glm::dot(back, back) + glm::dot(on, on) - glm::dot(target - shoulder, target - shoulder)) /
        (2 * lengths);
    const float angle = std::atan2(glm::length(normal), glm::dot(back, on));
    pose.turn(limb.middle, glm::angleAxis(std::acos(std::clamp(cosine, -1.0F, 1.0F)) - angle, hinge));
    pose.turn(limb.upper, rotation_between(pose.position(limb.end) - shoulder, target - shoulder));
    if (pole && glm::distance(target, shoulder) > 1e-6F) {
        const Vec3 axis = glm::normalize(target - shoulder);
        const Vec3 from = glm::cross(axis, pose.position(limb.middle) - shoulder);
        const Vec3 to = glm::cross(axis, *pole - shoulder);
        pose.turn(limb.upper,
                  glm::angleAxis(std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to)), axis));
    }
}

/// What the two IK components aim at: `point` if it is set, or else `target`, or else their own entity, if
/// that is below the Animator's.
class AimedModifier : public BoneModifier {
public:
    EntityRef target;
    std::optional<Vec3> point;  ///< In world space.
    float weight = 1;           ///< From 0, which leaves the pose as it is, to 1.
    TENON_BUILT_IN_ATTRIBUTES(target, point, weight)

protected:
    AimedModifier() = default;

    [[nodiscard]] Entity aimed_entity(const SkeletonPose& pose) const {
        return target ? target.entity() : entity() != pose.entity ? entity() : Entity{};
    }

    /// Returns the point in model space, or nothing if there is none.
    [[nodiscard]] std::optional<Vec3> aim(const SkeletonPose& pose) const {
        const Entity aimed = aimed_entity(pose);
        const Vec3 found = pose.from_world(point.value_or(aimed.read_transform().world_position()));
        return (point || aimed) && is_finite(found) && weight > 0 ? std::optional{found} : std::nullopt;
    }
};

/// Puts a hand or a foot at a point. For several limbs, put each component on a child entity.
class TwoBoneIk : public AimedModifier {
public:
    std::string end_bone;     ///< The hand or the foot.
    std::string middle_bone;  ///< If empty, it is the next above `end_bone`, besides wrist and twist bones.
    std::string upper_bone;   ///< If empty, it is the next above the middle bone, likewise.
    EntityRef pole;           ///< The elbow or knee points towards this. Otherwise it keeps its side.
    /// Gives the end bone the target entity's rotation. Otherwise it keeps the rotation that it has in the
    /// clip.
    bool match_rotation = false;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(AimedModifier, end_bone, middle_bone, upper_bone, pole, match_rotation)

    static void describe(Description<TwoBoneIk>& type);

    void on_pose(SkeletonPose& pose, float /*seconds*/) override {
        const std::optional<Vec3> goal = aim(pose);
        const auto end = goal ? find_bone(pose, end_bone) : std::nullopt;
        const auto middle = end ? bone_above(pose, *end, middle_bone) : std::nullopt;
        const auto upper = middle ? bone_above(pose, *middle, upper_bone) : std::nullopt;
        if (!goal || !end || !middle || !upper) {
            return;
        }
        const auto before = [&](std::size_t bone) {
            return std::pair{bone, pose.local.bones[bone].rotation};
        };
        const std::array animated{before(*upper), before(*middle), before(*end)};
        const Entity aimed = match_rotation ? aimed_entity(pose) : Entity{};
        const Quat end_rotation =
            aimed ? pose.from_world(aimed.read_transform().world_rotation()) : pose.rotation(*end);
        reach(pose, {*upper, *middle, *end}, *goal,
              pole ? std::optional{pose.from_world(pole->read_transform().world_position())} : std::nullopt);
        pose.set_rotation(*end, end_rotation);
        for (const auto& [bone, rotation] : animated) {
            Quat& solved = pose.local.bones[bone].rotation;
            solved = glm::normalize(glm::slerp(rotation, solved, std::min(weight, 1.0F)));
        }
    }
    [[nodiscard]] int pose_order() const override { return 200; }
    void on_inspect(InspectorLayout& layout) override {
        inspect_with_bones(layout, {&end_bone, &middle_bone, &upper_bone});
    }

private:
    /// Returns the ancestor with that name, or else the nearest that is no wrist or twist bone.
    [[nodiscard]] std::optional<std::size_t> bone_above(const SkeletonPose& pose, std::size_t bone,
                                                        const std::string& name) {
        const std::span<const ModelNode> bones = pose.skeleton->bones();
        for (int above = bones[bone].parent; above >= 0;
             above = bones[static_cast<std::size_t>(above)].parent) {
            const std::string& own = bones[static_cast<std::size_t>(above)].name;
            if (name.empty() ? !lower_case(own).contains("wrist") && !lower_case(own).contains("twist")
                             : own == name) {
                return above;
            }
        }
        report_once(concat("the bone ", quote(bones[bone].name), " has no ",
                           name.empty() ? "parent" : concat("ancestor ", quote(name)),
                           "; a limb is three bones, each below the one before"));
        return std::nullopt;
    }
};

/// Turns a head or a chest towards a point.
class LookAtIk : public AimedModifier {
public:
    std::string bone;
    int bone_count = 1;      ///< How many bones share the turn: this one, and its nearest ancestors.
    float max_angle = 70;    ///< How far it turns away from the clip's direction, in degrees.
    float smoothing = 0.1F;  ///< The seconds in which it turns about two thirds of the way.
    /// The direction in which the model faces in its own space. If this is empty, it is judged from the
    /// bones.
    std::optional<Vec3> forward;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(AimedModifier, bone, bone_count, max_angle, smoothing, forward)

    static void describe(Description<LookAtIk>& type);

    void on_pose(SkeletonPose& pose, float seconds) override {
        const std::optional<std::size_t> head = find_bone(pose, bone);
        if (!head) {
            return;
        }
        const float share = smoothing > 0 && world().playing() ? 1 - std::exp(-seconds / smoothing) : 1;
        turn_ = glm::normalize(glm::slerp(turn_, wanted_turn(pose, *head), share));
        std::vector<std::size_t> chain;
        for (int each = static_cast<int>(*head);
             each >= 0 && std::cmp_less(chain.size(), std::max(bone_count, 1));
             each = pose.skeleton->bones()[static_cast<std::size_t>(each)].parent) {
            chain.push_back(static_cast<std::size_t>(each));
        }
        const Quat part = glm::slerp(Quat{1, 0, 0, 0}, turn_, 1 / static_cast<float>(chain.size()));
        std::ranges::for_each(chain, [&](std::size_t each) { pose.turn(each, part); });
    }
    [[nodiscard]] int pose_order() const override { return 100; }
    void on_inspect(InspectorLayout& layout) override { inspect_with_bones(layout, {&bone}); }

private:
    [[nodiscard]] Quat wanted_turn(const SkeletonPose& pose, std::size_t head) {
        const std::optional<Vec3> goal = aim(pose);
        if (!goal) {
            return {1, 0, 0, 0};
        }
        if (rest_.skeleton != pose.skeleton) {
            rest_ = bind_pose_of(pose.skeleton);
            facing_ = facing_of(rest_);
        }
        const Vec3 looking =
            pose.rotation(head) * glm::conjugate(rest_.rotation(head)) * forward.value_or(facing_);
        const Quat whole = rotation_between(looking, *goal - pose.position(head));
        const float angle = std::min(glm::angle(whole), glm::radians(std::max(max_angle, 0.0F)));
        return glm::angleAxis(angle * std::min(weight, 1.0F), glm::axis(whole));
    }

    SkeletonPose rest_;
    Vec3 facing_{0, 0, -1};
    Quat turn_{1, 0, 0, 0};
    TENON_BUILT_IN_STATE(turn_)
};

}  // namespace tenon::characters
