// Converts Assimp's meshes to Tenon's.
#pragma once

#include "assets/import/imported_model.hpp"
#include "importer/fbx/deformers.hpp"

#include <assimp/scene.h>

namespace tenon {

[[nodiscard]] Mat4 to_mat4(const aiMatrix4x4& matrix);

struct ConvertedMesh {
    ImportedMesh imported;
    std::vector<int> bones;      ///< For each joint, its index among Assimp's bones, or -1 for none.
    std::vector<float> weights;  ///< The weights of the morph targets in the rest pose.
};

/// Converts the triangles, and skips points and lines. `model` is used only to collect warnings.
[[nodiscard]] ConvertedMesh convert_mesh(const aiMesh& source, std::span<const fbx::BlendShape> shapes,
                                         ImportedModel& model);

/// Returns the blend shape that matches one of a mesh's `mAnimMeshes`, or null.
[[nodiscard]] const fbx::BlendShape* shape_of(const aiAnimMesh& target,
                                              std::span<const fbx::BlendShape> shapes);

}  // namespace tenon
