// Turns Assimp's meshes into Tenon's.
#pragma once

#include "assets/import/imported_model.hpp"
#include "importer/fbx/deformers.hpp"

#include <assimp/scene.h>

namespace tenon {

[[nodiscard]] Mat4 to_mat4(const aiMatrix4x4& matrix);

struct ConvertedMesh {
    ImportedMesh imported;
    std::vector<int> bones;      ///< For each joint, its index among Assimp's bones, or -1 for none.
    std::vector<float> weights;  ///< Of its morph targets, at rest.
};

/// Points and lines are left out. `model` only gets warnings.
[[nodiscard]] ConvertedMesh convert_mesh(const aiMesh& source, std::span<const fbx::BlendShape> shapes,
                                         ImportedModel& model);

/// The shape that one of a mesh's `mAnimMeshes` is, or null.
[[nodiscard]] const fbx::BlendShape* shape_of(const aiAnimMesh& target,
                                              std::span<const fbx::BlendShape> shapes);

}  // namespace tenon
