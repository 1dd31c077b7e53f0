// Reading and changing the pose of an Animator's bones. tenon.hpp does not include this header.
//
//     struct Nod : tenon::PoseModifier {
//         void on_pose(tenon::SkeletonPose& pose, float) override {
//             if (const auto head = pose.skeleton->find("head")) {
//                 pose.local.bones[*head].rotation *= tenon::from_euler_angles({20, 0, 0});
//             }
//         }
//     };
//     TENON_COMPONENT(Nod, "Game/Nod");
//
// Model space is the local space of the Animator's entity.
#pragma once

#include <tenon/components/animator.hpp>
#include <tenon/model.hpp>

#include <memory>
#include <span>

namespace tenon {

/// The pose of each bone relative to its parent, and the weights of the morph targets.
struct LocalPose {
    std::vector<NodePose> bones;
    std::vector<float> morph_weights;

    // Both take poses of the same skeleton. `mask` is empty, or has a factor for each bone and then for each
    // morph target.

    /// Moves this pose that fraction of the way to `other`.
    void blend(const LocalPose& other, float share, std::span<const float> mask = {});
    /// Adds how `other` differs from `reference`, as an additive layer does.
    void add(const LocalPose& other, const LocalPose& reference, float weight,
             std::span<const float> mask = {});
};

/// A clip that has been fitted to a Skeleton, and retargeted if it was made for another one.
class SkeletonClip {
public:
    [[nodiscard]] virtual float duration() const = 0;
    /// Returns false if the clip has tracks, but none of them matches a bone.
    [[nodiscard]] virtual bool fits() const = 0;
    /// Returns the bones that it animates.
    [[nodiscard]] virtual std::span<const std::size_t> bones() const = 0;

    // These overwrite what the clip animates, and leave the rest unchanged.
    virtual void apply(float time, LocalPose& pose) const = 0;
    virtual void apply(float time, std::size_t bone, NodePose& pose) const = 0;

protected:
    ~SkeletonClip() = default;
};

/// The bones that an Animator moves: the nodes of the model that its entity draws, or else its entity's
/// descendants. When either changes, the Animator gets a new Skeleton.
class Skeleton {
public:
    /// Returns the bones, with each parent before its children.
    [[nodiscard]] virtual std::span<const ModelNode> bones() const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> find(std::string_view bone) const = 0;
    /// Returns the topmost bone of the skin's skeleton, or the first bone if there is no skin.
    [[nodiscard]] virtual std::size_t root() const = 0;
    /// Returns the bone to which each morph target belongs.
    [[nodiscard]] virtual std::span<const std::size_t> morph_bones() const = 0;
    /// Returns the model that the bones come from, or null. Match its nodes to the bones by name.
    [[nodiscard]] virtual const std::shared_ptr<const Model>& model() const = 0;

    /// Fits one of `source`'s clips to these bones. The result is cached, and lives as long as the skeleton.
    [[nodiscard]] virtual const SkeletonClip& bind(const std::shared_ptr<const Model>& source,
                                                   const Clip& clip) = 0;

protected:
    ~Skeleton() = default;
};

/// Returns null in a world without the animation system.
[[nodiscard]] std::shared_ptr<Skeleton> skeleton_of(const Animator& animator);

/// How a clip has advanced in one frame.
struct Playback {
    float from = 0;  ///< The time in the clip before the frame.
    float step = 0;  ///< Negative if it plays backwards. A loop may take it past either end.
    float duration = 0;
    bool loops = true;
    bool at_start = false;  ///< Whether the clip has just started, so that a moment at `from` is passed too.

    /// Returns the time in the clip after the frame.
    [[nodiscard]] float to() const;
    /// Returns, for each time that the clip passed that moment, how far it had played by then.
    [[nodiscard]] std::vector<float> passings(float moment) const;
};

/// Calls on_clip_event on the entity's components.
void send_clip_event(Entity entity, const ClipEvent& event);

/// A clip that is part of this frame's pose.
struct PlayedClip {
    const SkeletonClip* clip = nullptr;
    std::string_view name;
    Playback playback;
    float root_weight = 1;     ///< Its share of the root motion.
    bool sends_events = true;  ///< Whether the Animator's events for this clip are sent.
};

/// The pose of an Animator in one frame.
struct SkeletonPose {
    Entity entity;  ///< The Animator's entity.
    std::shared_ptr<Skeleton> skeleton;
    LocalPose rest;  ///< The pose without any clip.
    LocalPose local;
    std::vector<PlayedClip> played;
    std::vector<ClipEvent>
        events;  ///< They are sent to the entity's components when all Animators are posed.

    // These work in model space. They are computed from `local` on each call, by walking up the bone's
    // ancestors.
    [[nodiscard]] Mat4 matrix(std::size_t bone) const;
    [[nodiscard]] Vec3 position(std::size_t bone) const { return matrix(bone)[3]; }
    [[nodiscard]] Quat rotation(std::size_t bone) const;
    void set_position(std::size_t bone, const Vec3& position);
    void set_rotation(std::size_t bone, const Quat& rotation);

    /// Rotates a bone about its own position, by a rotation in model space.
    void turn(std::size_t bone, const Quat& by) { set_rotation(bone, by * rotation(bone)); }

    [[nodiscard]] Vec3 from_world(const Vec3& point) const {
        return entity.read_transform().to_local_point(point);
    }
    [[nodiscard]] Quat from_world(const Quat& rotation) const {
        return glm::conjugate(entity.read_transform().world_rotation()) * rotation;
    }
};

/// The base class of components that change the pose of the nearest Animator on their entity or an ancestor.
class PoseModifier : public ComponentPlugin {
public:
    /// Called in each frame of play, after the Animator has applied its clips. It is also called while the
    /// editor previews a clip, with 0 seconds.
    virtual void on_pose(SkeletonPose& pose, float seconds) = 0;

    /// The modifiers of one Animator run from the lowest order to the highest. Animation graphs have -200,
    /// root motion -100, look-at 100, two-bone IK 200, and ragdolls 300.
    [[nodiscard]] virtual int pose_order() const { return 0; }

    /// Returns the Animator that this component modifies, or null.
    [[nodiscard]] const Animator* animator() const;

    /// Returns the names of its bones, for a list in the Inspector.
    [[nodiscard]] std::vector<std::string> bone_names() const;

protected:
    PoseModifier() = default;
};

}  // namespace tenon
