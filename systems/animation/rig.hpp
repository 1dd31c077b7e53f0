// The nodes that one Animator moves, and the clips that it can play on them. The nodes are those of a whole
// model, or otherwise the descendants of the Animator's entity.
#pragma once

#include <tenon/content.hpp>
#include <tenon/entity.hpp>
#include <tenon/skin_poses.hpp>

#include <map>
#include <unordered_map>

namespace tenon {

/// The original pose of an entity that a clip has moved, as a saved game holds it.
struct RestPose {
    EntityRef entity;
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};
    TENON_ATTRIBUTES(entity, position, rotation, scale)
};

/// Poses an entity temporarily, and restores its original pose afterwards, unless something else has moved it
/// since.
class TemporaryPose {
public:
    explicit TemporaryPose(Entity entity);

    [[nodiscard]] Entity entity() const { return entity_; }
    [[nodiscard]] const NodePose& own() const { return own_; }

    /// During play, a change that other code makes to the pose lasts for that frame only. In edit mode, such
    /// a change becomes the entity's new original pose.
    void set(const NodePose& pose, bool playing);
    void restore();

    /// Returns nothing unless the entity is posed.
    [[nodiscard]] std::optional<RestPose> rest_pose() const;

    /// Treats the entity as posed, with that original pose.
    void set_rest_pose(const RestPose& rest);

private:
    void notice_changes();

    Entity entity_;
    NodePose own_;
    Vec3 own_angles_{0};
    std::optional<NodePose> written_;
};

struct ClipSource {
    std::shared_ptr<const Model> model;
    std::string alias;  ///< Another name for the model's clip, if it has only one.

    bool operator==(const ClipSource&) const = default;
};

struct WeightedClip {
    std::string_view name;  ///< If there is no such clip, the rest pose is used.
    float time = 0;
    float weight = 1;
};

class Rig {
public:
    /// `drawn` is the whole model that the entity draws, or null.
    Rig(Entity entity, std::shared_ptr<const Model> drawn, std::vector<ClipSource> sources);

    [[nodiscard]] bool is_for(const std::shared_ptr<const Model>& drawn,
                              const std::vector<ClipSource>& sources) const {
        return drawn == drawn_ && sources == sources_;
    }

    [[nodiscard]] const Clip* find_clip(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> clip_names() const;

    /// Whether the clip animates any of the rig's nodes.
    [[nodiscard]] bool fits(std::string_view clip) const;

    /// Poses the drawn model or the entities. Everything except entity transforms goes into the world's
    /// SkinPoses.
    void pose(std::span<const WeightedClip> clips, World& world);
    void restore(SkinPoses& poses);

    /// Returns the entities that it can move. There are none if it animates a drawn model.
    [[nodiscard]] std::span<TemporaryPose> entities() { return entities_; }

    /// Returns the entity for a bone, or an empty handle if the rig animates a drawn model.
    [[nodiscard]] Entity bone_entity(std::string_view name) const;

private:
    struct BoundClip {
        std::string name;
        const Clip* clip = nullptr;
        std::vector<std::pair<const Track*, std::size_t>> tracks;       // Each with its node index.
        std::vector<std::pair<const MorphTrack*, std::size_t>> morphs;  // Each with its channel index.
    };

    /// A morph target of a node.
    struct MorphChannel {
        std::size_t node = 0;
        MorphWeight rest;
    };

    struct Sample {
        std::vector<NodePose> nodes;
        std::vector<float> weights;  // One for each channel.
    };

    void bind(const Clip& clip, std::string name);
    [[nodiscard]] const BoundClip* find_bound(std::string_view name) const;
    void bind_morphs(const Track& track, std::size_t node, BoundClip& bound);
    void sample(const WeightedClip& clip, Sample& sample, std::vector<bool>& moved) const;
    void morph_entities(std::span<const float> weights, SkinPoses& poses) const;

    Entity entity_;
    std::shared_ptr<const Model> drawn_;
    std::vector<ClipSource> sources_;
    std::unordered_map<std::string, std::size_t> nodes_;
    std::vector<TemporaryPose> entities_;
    std::vector<BoundClip> clips_;
    std::vector<MorphChannel> channels_;  // For a drawn model, these are the model's morph targets.
    std::map<std::pair<std::size_t, std::string>, std::size_t> channel_indices_;
};

}  // namespace tenon
