// Moves a character as its clips move its root bone. It belongs to the package tenon.characters.
#pragma once

#include <tenon/characters/ragdoll.hpp>
#include <tenon/components/character_controller.hpp>
#include <tenon/scripting.hpp>

#include <algorithm>

namespace tenon::characters {

/// Takes the horizontal movement and the turning of the root bone out of the pose, and applies them to an
/// entity. A CharacterController walks that way in addition to its `walk_velocity`, so walls stop it.
class RootMotion : public BoneModifier {
public:
    std::string bone;  ///< If empty, the skeleton's topmost bone is used.
    bool turns = true;
    bool moves_entity = true;  ///< If false, the clips only play on the spot.
    /// The entity to move. If this is empty, it is the nearest one that has a CharacterController or a
    /// NavAgent, or else the Animator's.
    EntityRef mover;
    TENON_BUILT_IN_ATTRIBUTES(bone, turns, moves_entity, mover)

    static void describe(Description<RootMotion>& type);

    /// Returns the velocity of the clips' movement in the latest frame, in world space.
    [[nodiscard]] Vec3 velocity() const { return velocity_; }

    /// Returns the controller that it steers, or null.
    [[nodiscard]] CharacterController* controller() const {
        return mover ? mover->get<CharacterController>() : entity().get_in_parents<CharacterController>();
    }

    /// Returns the velocity to add for one fixed step. Frames and steps differ in length, so it keeps the
    /// clips' speed, and makes up for the rest over several steps.
    [[nodiscard]] Vec3 take_step(float seconds) {
        constexpr float catching_up = 0.25F;
        const Vec3 steady = velocity_ * seconds;
        const Vec3 step = glm::length(steady) + glm::length(owed_) < 1e-4F
                              ? owed_
                              : steady + ((owed_ - steady) * catching_up);
        owed_ -= step;
        return step / seconds;
    }

    void on_pose(SkeletonPose& pose, float seconds) override {
        const auto root =
            bone.empty() && !pose.local.bones.empty() ? pose.skeleton->root() : find_bone(pose, bone);
        if (!root) {
            return;
        }
        Motion moved;
        Motion away;
        for (const PlayedClip& played : pose.played) {
            if (played.root_weight > 0) {
                const Path path{pose, *played.clip, *root, turns};
                moved.add(path.travelled(played.playback), played.root_weight);
                away.add(path.away_from_start(played.playback.step != 0 ? played.playback.to()
                                                                        : played.playback.from),
                         played.root_weight);
            }
        }
        pose.set_position(*root, pose.position(*root) - away.offset);
        pose.turn(*root, about_y(-away.yaw));
        if (seconds > 0) {
            apply(pose.entity, moved, seconds);
        }
    }
    [[nodiscard]] int pose_order() const override { return -100; }
    void on_disable() override { velocity_ = owed_ = Vec3{0}; }
    void on_inspect(InspectorLayout& layout) override { inspect_with_bones(layout, {&bone}); }

private:
    static Quat about_y(float radians) { return glm::angleAxis(radians, Vec3{0, 1, 0}); }

    /// A movement over the ground, followed by a turn.
    struct Motion {
        Vec3 offset{0};
        float yaw = 0;

        void add(const Motion& other, float weight) {
            offset += other.offset * weight;
            yaw += std::remainder(other.yaw, glm::radians(360.0F)) * weight;
        }
        [[nodiscard]] Motion then(const Motion& next) const {
            return {offset + (about_y(yaw) * next.offset), yaw + next.yaw};
        }
        [[nodiscard]] Motion inverse() const { return {about_y(-yaw) * -offset, -yaw}; }
    };

    /// The way that one clip takes the root bone, in model space.
    class Path {
    public:
        Path(const SkeletonPose& pose, const SkeletonClip& clip, std::size_t bone, bool turns)
            : clip_(&clip), bone_(bone), turns_(turns), rest_(pose.rest.bones[bone]) {
            if (const int parent = pose.skeleton->bones()[bone].parent; parent >= 0) {
                above_ = pose.matrix(static_cast<std::size_t>(parent));
                rotation_above_ = pose.rotation(static_cast<std::size_t>(parent));
            }
            start_ = at(0);
        }

        [[nodiscard]] Motion away_from_start(float time) const {
            const NodePose now = at(time);
            const Quat turned = now.rotation * glm::conjugate(start_.rotation);
            return {(now.position - start_.position) * Vec3{1, 0, 1},
                    turns_ ? 2 * std::atan2(turned.y, turned.w) : 0};
        }

        /// Returns how the entity moves during that playback, in its own space.
        [[nodiscard]] Motion travelled(const Playback& playback) const {
            constexpr float most_loops = 64;
            const bool repeats = playback.loops && playback.duration > 0;
            const float loops = repeats ? std::floor((playback.from + playback.step) / playback.duration) : 0;
            Motion sum = of_entity(playback.from).inverse();
            for (int loop = 0; loop < static_cast<int>(std::min(most_loops, std::abs(loops))); ++loop) {
                const Motion cycle = of_entity(playback.duration);
                sum = sum.then(loops > 0 ? cycle : cycle.inverse());
            }
            return sum.then(of_entity(playback.to()));
        }

    private:
        [[nodiscard]] NodePose at(float time) const {
            NodePose local = rest_;
            clip_->apply(time, bone_, local);
            return {.position = above_ * Vec4{local.position, 1},
                    .rotation = rotation_above_ * local.rotation};
        }

        /// The bone turns about itself, and the entity about its own origin.
        [[nodiscard]] Motion of_entity(float time) const {
            const Vec3 pivot = start_.position * Vec3{1, 0, 1};
            return Motion{pivot}.then(away_from_start(time)).then({-pivot});
        }

        const SkeletonClip* clip_;
        std::size_t bone_;
        bool turns_;
        NodePose rest_;
        Mat4 above_{1};
        Quat rotation_above_{1, 0, 0, 0};
        NodePose start_;
    };

    /// Returns the nearest entity that has a NavAgent, or else that entity itself.
    [[nodiscard]] Entity agent_over(Entity animated) const {
        const std::optional<TypeKey> agent = Reflection::key_of(world(), "NavAgent");
        Entity above = agent ? animated : Entity{};
        while (above && Reflection::find(above, *agent, false) == nullptr) {
            above = above.parent();
        }
        return above ? above : animated;
    }

    void apply(Entity animated, const Motion& motion, float seconds) {
        const Vec3 offset = animated.read_transform().world_matrix() * Vec4{motion.offset, 0};
        velocity_ = offset / seconds;
        const CharacterController* steered = controller();
        const auto* ragdoll = animated.read_enabled<Ragdoll>();
        if (!moves_entity || (steered != nullptr && !steered->enabled()) ||
            (ragdoll != nullptr && ragdoll->active)) {
            owed_ = Vec3{0};
            return;
        }
        Transform& transform = (steered != nullptr ? steered->entity()
                                : mover            ? mover.entity()
                                                   : agent_over(animated))
                                   .transform();
        if (steered != nullptr) {
            owed_ += offset;
        } else if (offset != Vec3{0}) {
            transform.set_world_position(transform.world_position() + offset);
        }
        if (motion.yaw != 0) {
            transform.set_rotation(glm::normalize(transform.rotation() * about_y(motion.yaw)));
        }
    }

    Vec3 velocity_{0};
    Vec3 owed_{0};  // The movement that the controller has not made yet.
    TENON_BUILT_IN_STATE(velocity_, owed_)
};

}  // namespace tenon::characters
