// Keeps a Rig for each Animator, and replaces it when its models change.
#pragma once

#include "animation/rig.hpp"

namespace tenon {

class Rigs {
public:
    explicit Rigs(World& world) : world_(&world) {}

    /// `is_previewing` keeps the rig in edit mode. Otherwise it is made again, because entities can be added,
    /// removed and renamed there.
    [[nodiscard]] const std::shared_ptr<Rig>& of(const Animator& animator, bool is_previewing);
    /// Returns null if the entity has no rig yet.
    [[nodiscard]] Rig* find(Entity entity) const;

    /// Returns what the entity's rig has moved to its rest pose, and drops the rig.
    void remove(Entity entity);
    void remove_all();
    /// Removes the rigs of entities that no longer have an Animator.
    void remove_unused();

    [[nodiscard]] std::vector<RestPose> rest_poses() const;

    [[nodiscard]] std::shared_ptr<const Model> whole_model_of(Entity entity) const;

private:
    /// The rig, and what was used to look up its models.
    struct Entry {
        std::shared_ptr<Rig> rig;
        std::uint64_t content_revision = 0;
        std::optional<MeshRef> mesh;
        std::vector<ModelRef> clip_files;
        BoneMap bone_map;
    };

    [[nodiscard]] std::shared_ptr<BoneSet> bones_of(const std::shared_ptr<const Model>& model,
                                                    const BoneMap& bone_map);

    World* world_;
    std::unordered_map<Entity, Entry> entries_;
    std::vector<std::weak_ptr<BoneSet>> shared_bones_;
};

}  // namespace tenon
