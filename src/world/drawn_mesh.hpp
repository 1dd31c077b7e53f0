// What a MeshRenderer shows at the moment: which model, in which pose and in which materials.
#pragma once

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/model.hpp>

namespace tenon {

class ModelCache;

/// What the renderer draws, generated or not. Null for nothing.
[[nodiscard]] std::shared_ptr<const Model> model_of(const MeshRenderer& renderer, ModelCache& models);

/// Whether model_of() gives what the renderer's own attributes name, and so the same as for others like it.
[[nodiscard]] bool draws_its_own_mesh(const MeshRenderer& renderer);

/// The file that the model's import settings name, or else the part's own.
[[nodiscard]] const Material& material_of(const ModelPart& part, ModelCache& models);

/// That, unless the renderer names another. It lasts as the model does, or until the cache's
/// revision rises.
[[nodiscard]] const Material& material_of(const MeshRenderer& renderer, const ModelPart& part,
                                          ModelCache& models);

/// One for each of the model's morphs: the renderer's own weight, or else a clip's, or else the model's.
[[nodiscard]] std::vector<float> morph_weights_of(const MeshRenderer& renderer, const Model& model);

/// Null while it is at rest. `model` is the renderer's. A whole model is posed by an Animator on its entity.
/// A skinned node follows the entities that stand for its bones, as in a model that was placed as a prefab.
[[nodiscard]] std::shared_ptr<const ModelPose> moved_pose(const MeshRenderer& renderer, const Model& model);

/// That, or else the rest pose.
[[nodiscard]] std::shared_ptr<const ModelPose> pose_of(const MeshRenderer& renderer,
                                                       const std::shared_ptr<const Model>& model);

}  // namespace tenon
