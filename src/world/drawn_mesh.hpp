// What a MeshRenderer shows at the moment: which model, in which pose and in which materials.
#pragma once

#include "assets/models/model.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <unordered_map>

namespace tenon {

class ModelCache;

/// What the renderer draws, generated or not. Null for nothing.
[[nodiscard]] std::shared_ptr<const Model> model_of(const MeshRenderer& renderer, ModelCache& models);

/// The part's own, unless the renderer names another. It lasts as the model does, or until the cache's
/// revision rises.
[[nodiscard]] const Material& material_of(const MeshRenderer& renderer, const ModelPart& part,
                                          ModelCache& models);

/// Null while it is at rest. `model` is the renderer's. A whole model is posed by an Animator on its entity.
/// A skinned node follows the entities that stand for its bones, as in a model that was placed as a prefab.
[[nodiscard]] std::shared_ptr<const ModelPose> moved_pose(const MeshRenderer& renderer, const Model& model);

/// That, or else the rest pose.
[[nodiscard]] std::shared_ptr<const ModelPose> pose_of(const MeshRenderer& renderer,
                                                       const std::shared_ptr<const Model>& model);

/// The service through which animation poses whole models.
struct ModelPoses {
    struct Posed {
        std::shared_ptr<const Model> model;
        std::shared_ptr<const ModelPose> pose;
    };

    std::unordered_map<Entity, Posed> by_entity;
};

}  // namespace tenon
