// Runs a world's Animators, their pose modifiers and the bone attachments.
#pragma once

#include "animation/attachments.hpp"

#include <tenon/world.hpp>

namespace tenon {

class Animation {
public:
    explicit Animation(World& world) : world_(&world), rigs_(world), attachments_(world, rigs_) {}

    /// Runs one frame of play: advances the clips, poses the entities, and sends the clip events.
    void advance(float seconds);

    /// Shows the previews of the Animators that `may_preview` accepts, ends the other previews, and updates
    /// bone attachments. Call this in edit mode, but not during a capture.
    void pose_for_editing(const std::function<bool(Entity)>& may_preview);

    /// A saved game has the entities where their clips have put them, so it also needs their rest poses. This
    /// also poses the drawn models, so that they look right before the next frame runs.
    void restore(std::span<const RestPose> rest_poses);

    /// Calls `change` with the Animator's latest pose, and shows the result until the next frame.
    void change_pose(const Animator& animator, const std::function<void(SkeletonPose&)>& change);

    [[nodiscard]] const std::shared_ptr<Rig>& rig_of(const Animator& animator) {
        return rigs_.of(animator, animator.previewing_);
    }
    [[nodiscard]] Rigs& rigs() { return rigs_; }
    [[nodiscard]] const Attachments& attachments() const { return attachments_; }

private:
    struct Modifier {
        std::uint64_t animator = 0;  // The key of its entity.
        int order = 0;
        PoseModifier* component = nullptr;
    };
    struct PassedEvent {
        Entity entity;
        ClipEvent event;
    };

    void list_modifiers();
    void advance(Animator& animator, float seconds, std::vector<PassedEvent>& passed);
    /// Poses the rig with the Animator's clips, after they have played on by `step`.
    void apply_clips(const Animator& animator, Rig& rig, float step);
    void modify_and_show(Rig& rig, float seconds);
    void show(const Animator& animator);

    World* world_;
    Rigs rigs_;
    Attachments attachments_;
    std::vector<Modifier> modifiers_;  // Sorted. They are valid until the callback that listed them returns.
    LocalPose fading_pose_;
};

/// Returns why the clip cannot be played, or an empty string if it can.
[[nodiscard]] std::string problem_with_clip(Rig& rig, std::string_view clip);

}  // namespace tenon
