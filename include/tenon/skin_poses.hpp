// Posing the skeletons and morph targets of the models that entities draw. A plugin gets this from
// `world().skin_poses()`. The built-in animation system sets its poses in on_animate.
#pragma once

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/model.hpp>

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

namespace tenon {

/// The skeleton poses and morph weights that code has set. Each lasts until it is replaced or cleared, and is
/// never saved.
class SkinPoses {
public:
    /// Makes the entity's MeshRenderer draw `model` in that pose, which you create with Model::pose(). The
    /// pose is ignored while the renderer draws another model. Throws std::invalid_argument if the pose does
    /// not match the model.
    void set_pose(Entity entity, std::shared_ptr<const Model> model, ModelPose pose);
    void clear_pose(Entity entity) { poses_.erase(entity); }

    /// Returns the entity's pose for that model, or null if it has none.
    [[nodiscard]] std::shared_ptr<const ModelPose> pose(Entity entity, const Model& model) const;

    /// Sets the weight of a morph target by name, for an entity that draws one node of a model. The weights
    /// in MeshRenderer::morph_weights take precedence.
    void set_morph_weight(Entity entity, MorphWeight weight);
    void clear_morph_weights(Entity entity) { weights_.erase(entity); }
    [[nodiscard]] std::span<const MorphWeight> morph_weights(Entity entity) const;

    /// Frees the poses and weights of destroyed entities. The engine calls it once per frame.
    void forget_destroyed();

private:
    friend struct SkinPosesAccess;

    struct PosedModel {
        std::shared_ptr<const Model> model;
        std::shared_ptr<const ModelPose> pose;
    };

    std::unordered_map<Entity, PosedModel> poses_;
    std::unordered_map<Entity, std::vector<MorphWeight>> weights_;
};

}  // namespace tenon
