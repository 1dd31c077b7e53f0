// Finds the model, the pose and the materials that a MeshRenderer currently draws.
#pragma once

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/model.hpp>
#include <tenon/skin_poses.hpp>

namespace tenon {

class ModelCache;

/// Lists everything that a SkinPoses holds.
struct SkinPosesAccess {
    static const auto& poses(const SkinPoses& all) { return all.poses_; }
    static const auto& weights(const SkinPoses& all) { return all.weights_; }
};

/// Returns the model that the renderer draws, which may be generated. Returns null if it draws nothing.
[[nodiscard]] std::shared_ptr<const Model> model_of(const MeshRenderer& renderer, ModelCache& models);

/// Returns whether model_of() depends only on the renderer's attributes, so that renderers with equal
/// attributes share a model.
[[nodiscard]] bool draws_its_own_mesh(const MeshRenderer& renderer);

/// Returns whether game code may hold a pointer through which it can change the renderer unnoticed.
[[nodiscard]] bool may_change_unnoticed(const MeshRenderer& renderer);

/// Returns the material file that the model's import settings name, or else the part's own material.
[[nodiscard]] const Material& material_of(const ModelPart& part, ModelCache& models);

/// Like the overload above, unless the renderer names another material. The result is valid while the model
/// exists and the cache's revision stays the same.
[[nodiscard]] const Material& material_of(const MeshRenderer& renderer, const ModelPart& part,
                                          ModelCache& models);

/// Returns a weight for each of the model's morphs: the renderer's weight, or else an animation clip's, or
/// else the model's default.
[[nodiscard]] std::vector<float> morph_weights_of(const MeshRenderer& renderer, const Model& model);

/// Returns the current pose, or null if the model is in its rest pose. `model` is the renderer's model. A
/// whole model is posed by an Animator on its entity. A skinned node follows the entities that represent its
/// bones, as in a model that was placed as a prefab.
[[nodiscard]] std::shared_ptr<const ModelPose> moved_pose(const MeshRenderer& renderer, const Model& model);

/// Returns moved_pose(), or the rest pose if that is null.
[[nodiscard]] std::shared_ptr<const ModelPose> pose_of(const MeshRenderer& renderer,
                                                       const std::shared_ptr<const Model>& model);

}  // namespace tenon
