// Posing the skeletons and morph targets of the models that entities draw. A plugin reaches this as
// world().skin_poses(). The built-in animation does so in on_animate.
#pragma once

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/model.hpp>

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

namespace tenon {

/// A pose or a weight lasts until it is replaced or cleared, and is never saved.
class SkinPoses {
public:
    /// The entity's MeshRenderer draws `model` in that pose, which Model::pose() makes. While the renderer
    /// draws another model, the pose is not used. Throws std::invalid_argument if it does not fit the model.
    void set_pose(Entity entity, std::shared_ptr<const Model> model, ModelPose pose);
    void clear_pose(Entity entity) { poses_.erase(entity); }

    /// Null unless the entity has a pose for that model.
    [[nodiscard]] std::shared_ptr<const ModelPose> pose(Entity entity, const Model& model) const;

    /// Sets morph targets by name, for an entity that draws one node of a model. The weights that the
    /// MeshRenderer itself lists take precedence.
    void set_morph_weight(Entity entity, MorphWeight weight);
    void clear_morph_weights(Entity entity) { weights_.erase(entity); }
    [[nodiscard]] std::span<const MorphWeight> morph_weights(Entity entity) const;

    /// Frees what belongs to destroyed entities. The engine calls it once a frame.
    void forget_destroyed();

private:
    struct PosedModel {
        std::shared_ptr<const Model> model;
        std::shared_ptr<const ModelPose> pose;
    };

    std::unordered_map<Entity, PosedModel> poses_;
    std::unordered_map<Entity, std::vector<MorphWeight>> weights_;
};

}  // namespace tenon
