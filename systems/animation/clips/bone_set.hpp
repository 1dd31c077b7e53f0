// Implements Skeleton. The Animators that draw the same model share one, with the clips that were fitted to
// it.
#pragma once

#include "animation/clips/packed_clip.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <unordered_map>

namespace tenon {

using BoneMap = std::map<std::string, std::string>;

class BoneSet final : public Skeleton {
public:
    /// `model` may be null. Its morph targets become those of the bones with the same names.
    BoneSet(std::vector<ModelNode> bones, std::shared_ptr<const Model> model, BoneMap bone_map);

    /// Adds the morph targets that a model's clips animate. Call it before making a pose.
    void add_morphs_of(const Model& source);

    [[nodiscard]] const BoneMap& bone_map() const { return bone_map_; }
    /// Returns the name and the rest weight of each morph target.
    [[nodiscard]] std::span<const MorphWeight> morphs() const { return morphs_; }

    [[nodiscard]] std::span<const ModelNode> bones() const override { return bones_; }
    [[nodiscard]] std::optional<std::size_t> find(std::string_view bone) const override;
    [[nodiscard]] std::size_t root() const override { return root_; }
    [[nodiscard]] std::span<const std::size_t> morph_bones() const override { return morph_bones_; }
    [[nodiscard]] const std::shared_ptr<const Model>& model() const override { return model_; }
    [[nodiscard]] const SkeletonClip& bind(const std::shared_ptr<const Model>& source,
                                           const Clip& clip) override;

private:
    struct BoundClip {
        std::shared_ptr<const Model> source;
        PackedClip packed;
    };

    [[nodiscard]] std::optional<std::size_t> driven_by(const std::string& node) const;
    [[nodiscard]] std::map<std::size_t, Track> retargeted(const Model& source, const Clip& clip) const;
    [[nodiscard]] bool is_in_skeleton(std::size_t bone) const;
    void add_morph(std::optional<std::size_t> bone, MorphWeight rest);

    std::vector<ModelNode> bones_;
    std::shared_ptr<const Model> model_;
    BoneMap bone_map_;
    std::unordered_map<std::string_view, std::size_t> by_name_;
    std::size_t root_ = 0;
    std::vector<MorphWeight> morphs_;
    std::vector<std::size_t> morph_bones_;
    std::map<std::pair<std::size_t, std::string>, std::size_t> morph_indices_;
    std::unordered_map<const Clip*, BoundClip> clips_;
};

}  // namespace tenon
