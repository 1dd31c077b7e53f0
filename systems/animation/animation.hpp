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

    /// Runs one frame of play: advances the clips, poses the entities, and sends the clip events.
    void advance(float seconds);

    /// Shows the previews of the Animators that `may_preview` accepts, ends the other previews, and updates
    /// bone attachments. Call this in edit mode, but not during a capture.
    void pose_for_editing(const std::function<bool(Entity)>& may_preview);

    /// Returns everything that Animators have moved to its rest pose, until the next frame. The clips keep
    /// playing.
    void rest_all();

    // A saved game has the entities where their clips have put them, so it also needs their rest poses.

    [[nodiscard]] std::vector<RestPose> rest_poses();
    /// Also poses the drawn models, so that they look right before the next frame runs.
    void restore(std::span<const RestPose> rest_poses);

    /// Moves the attached entities to their bones.
    void attach_to_bones();

    /// The returned reference is valid until the next call.
    [[nodiscard]] Rig& rig_of(const Animator& animator);

    /// Returns a bone's transform relative to the entity, in the latest pose of the whole model that the
    /// entity draws.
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
    void remove_stale_entries();
    void send_clip_event(const PassedEvent& passed);

    World* world_;
    std::unordered_map<Entity, Rig> rigs_;
    std::unordered_map<Entity, TemporaryPose> attached_;
    std::unordered_map<Entity, std::string> missing_bones_;  // The missing bones that have been reported.
};

/// Returns why the clip cannot be played, or an empty string if it can.
[[nodiscard]] std::string problem_with_clip(const Rig& rig, std::string_view clip);

}  // namespace tenon
