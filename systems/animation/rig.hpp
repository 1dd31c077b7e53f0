// The bones that one Animator moves, the clips that it can play on them, and its latest pose.
#pragma once

#include "animation/clips/bone_set.hpp"
#include "animation/temporary_pose.hpp"

#include <tenon/skin_poses.hpp>

namespace tenon {

struct ClipSource {
    std::shared_ptr<const Model> model;
    std::string alias;  ///< Another name for the model's clip, if it has only one.

    bool operator==(const ClipSource&) const = default;
};

class Rig {
public:
    /// Animates the whole model that the entity draws, which is the model of `bones`.
    Rig(Entity entity, std::shared_ptr<BoneSet> bones, std::vector<ClipSource> sources);
    /// Animates the entity's descendants.
    Rig(Entity entity, WorldContent& content, const BoneMap& bone_map, std::vector<ClipSource> sources);

    [[nodiscard]] bool is_for(const std::shared_ptr<const Model>& drawn, const BoneMap& bone_map,
                              const std::vector<ClipSource>& sources) const {
        return drawn == drawn_ && bone_map == bones_->bone_map() && sources == sources_;
    }

    /// Returns the whole model that it animates, or null.
    [[nodiscard]] const std::shared_ptr<const Model>& drawn() const { return drawn_; }
    [[nodiscard]] const SkeletonClip* find_clip(std::string_view name);
    /// Returns a copy of the name that lives as long as the rig. find_clip() must have found it.
    [[nodiscard]] std::string_view lasting_name(std::string_view name) const {
        return used_clips_.find(name)->first;
    }
    [[nodiscard]] std::vector<std::string> clip_names() const;

    [[nodiscard]] SkeletonPose& pose() { return pose_; }
    /// Starts a new pose from the rest pose.
    void reset_pose();
    /// Poses the drawn model or the entities. Everything except entity transforms goes into the world's
    /// SkinPoses.
    void show_pose(World& world);
    void restore(SkinPoses& poses);

    /// Returns the entities that it can move. There are none if it animates a drawn model.
    [[nodiscard]] std::span<TemporaryPose> entities() { return entities_; }

    /// Returns the entity for a bone, or an empty handle if the rig animates a drawn model.
    [[nodiscard]] Entity bone_entity(std::string_view name) const;

private:
    void make_pose(Entity entity);
    void morph_entities(std::span<const float> weights, SkinPoses& poses) const;

    std::shared_ptr<const Model> drawn_;
    std::shared_ptr<BoneSet> bones_;
    std::vector<ClipSource> sources_;
    std::vector<TemporaryPose> entities_;
    std::map<std::string, const SkeletonClip*, std::less<>> used_clips_;
    SkeletonPose pose_;
};

}  // namespace tenon
