// What one Animator moves, and the clips that it can play on that: a whole model's nodes, or else the
// entities below its own.
#pragma once

#include <tenon/content.hpp>
#include <tenon/entity.hpp>
#include <tenon/skin_poses.hpp>

#include <map>
#include <unordered_map>

namespace tenon {

/// Moves entities for a while, and gives each its own pose back, unless something else has moved it since.
class BorrowedPose {
public:
    explicit BorrowedPose(Entity entity);

    [[nodiscard]] Entity entity() const { return entity_; }
    [[nodiscard]] const NodePose& own() const { return own_; }

    /// In play, what other code adds to a pose is for that frame alone. While editing, it is a new own pose.
    void set(const NodePose& pose, bool playing);
    void give_back();

private:
    void notice_changes();

    Entity entity_;
    NodePose own_;
    Vec3 own_angles_{0};
    std::optional<NodePose> written_;
};

struct ClipSource {
    std::shared_ptr<const Model> model;
    std::string alias;  ///< For its only clip.

    bool operator==(const ClipSource&) const = default;
};

struct WeightedClip {
    std::string_view name;  ///< The rest pose, if there is no such clip.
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

    /// Whether the clip names any of the nodes.
    [[nodiscard]] bool fits(std::string_view clip) const;

    /// Poses the drawn model, or the entities. What is not a transform goes into `poses`.
    void pose(std::span<const WeightedClip> clips, World& world);
    void give_back(SkinPoses& poses);

    /// Empty for a drawn model.
    [[nodiscard]] Entity bone_entity(std::string_view name) const;

private:
    struct BoundClip {
        std::string name;
        const Clip* clip = nullptr;
        std::vector<std::pair<const Track*, std::size_t>> tracks;       // each with its node
        std::vector<std::pair<const MorphTrack*, std::size_t>> morphs;  // each with its channel
    };

    /// A morph target of a node.
    struct MorphChannel {
        std::size_t node = 0;
        MorphWeight rest;
    };

    struct Sample {
        std::vector<NodePose> nodes;
        std::vector<float> weights;  // of each channel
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
    std::vector<BorrowedPose> entities_;
    std::vector<BoundClip> clips_;
    std::vector<MorphChannel> channels_;  // For a drawn model, these are its morphs.
    std::map<std::pair<std::size_t, std::string>, std::size_t> channel_indices_;
};

}  // namespace tenon
