// Moves the entities that have a BoneAttachment to their bones.
#pragma once

#include "animation/rigs.hpp"

namespace tenon {

class Attachments {
public:
    Attachments(World& world, const Rigs& rigs) : world_(&world), rigs_(&rigs) {}

    void update();
    /// Moves only that entity, if it has an attachment.
    void update(Entity entity);

    /// Returns a bone's transform relative to the entity, in the latest pose of the whole model that the
    /// entity draws.
    [[nodiscard]] std::optional<Mat4> bone_in_model(Entity drawing, std::string_view bone) const;

private:
    struct Attached {
        TemporaryPose pose;
        std::optional<std::string> missing_bone{};  // The one that has been reported.
        std::uint64_t last_update = 0;
    };

    void follow_bone(Entity entity, const BoneAttachment& attachment);

    World* world_;
    const Rigs* rigs_;
    std::unordered_map<Entity, Attached> attached_;
    std::uint64_t updates_ = 0;
};

}  // namespace tenon
