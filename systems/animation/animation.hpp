// Runs a world's Animators and bone attachments.
#pragma once

#include "animation/rig.hpp"

#include <tenon/components/animator.hpp>
#include <tenon/content.hpp>
#include <tenon/world.hpp>

namespace tenon {

class Animation {
public:
    explicit Animation(World& world) : world_(&world) {}

    /// A frame of play: clips advance, entities take their poses, and events are told.
    void advance(float seconds);

    /// For edit mode, and not during a capture: shows the previews of the Animators that `may_preview`
    /// accepts, and ends the others. Attachments follow.
    void pose_for_editing(const std::function<bool(Entity)>& may_preview);

    /// Puts all that Animators have moved back at rest, until the next frame. Their clips play on.
    void rest_all();

    /// Puts the attached entities on their bones.
    void attach_to_bones();

    /// It lasts until the next call.
    [[nodiscard]] Rig& rig_of(const Animator& animator);

    /// From a node of the whole model that the entity draws to the entity's space, as last posed.
    [[nodiscard]] std::optional<Mat4> bone_in_model(Entity drawing, std::string_view bone);
    [[nodiscard]] std::shared_ptr<const Model> whole_model_of(Entity entity);

private:
    struct PassedEvent {
        Entity entity;
        ClipEvent event;
    };

    void advance(Animator& animator, float seconds, std::vector<PassedEvent>& passed);
    void show(const Animator& animator, Rig& rig);
    void rest(Entity entity);
    void forget_what_is_gone();
    void tell(const PassedEvent& passed);

    World* world_;
    std::unordered_map<Entity, Rig> rigs_;
    std::unordered_map<Entity, BorrowedPose> attached_;
    std::unordered_map<Entity, std::string> missing_bones_;  // that have been reported
};

/// Why the clip cannot be played. Empty if it can.
[[nodiscard]] std::string problem_with_clip(const Rig& rig, std::string_view clip);

}  // namespace tenon
