// Creates the bodies of a world's ragdolls, poses the bones from them, and removes them again.
#pragma once

#include <tenon/characters/ragdoll.hpp>

namespace tenon::characters {

class Ragdolls final : public RagdollRunner {
public:
    [[nodiscard]] RagdollBones generate(const Ragdoll& ragdoll) override;
    void animate(Ragdoll& ragdoll, SkeletonPose& pose, float seconds) override;
    void release(Ragdoll& ragdoll) override;
    void outline(const Ragdoll& ragdoll, EditorRepresentation& view) override;

private:
    /// Returns the ragdoll's own bones, or else generated ones.
    [[nodiscard]] const RagdollBones& bones_of(const Ragdoll& ragdoll,
                                               const std::shared_ptr<Skeleton>& skeleton);

    void fall(Ragdoll& ragdoll, const SkeletonPose& pose, float seconds);
    static void disable_character(Ragdoll& ragdoll, Entity animated);
    static void keep_motion(const Ragdoll& ragdoll, const SkeletonPose& pose, float seconds);
    static void apply_impulses(Ragdoll& ragdoll);
    static void follow_bodies(const Ragdoll& ragdoll, SkeletonPose& pose);
    void get_up(Ragdoll& ragdoll, const SkeletonPose& pose);
    static void hold(Ragdoll& ragdoll, const LocalPose& pose);
    [[nodiscard]] static LocalPose held_pose(const Ragdoll& ragdoll, const LocalPose& otherwise);

    std::weak_ptr<const Model> generated_for_;
    RagdollBones generated_;
};

}  // namespace tenon::characters
