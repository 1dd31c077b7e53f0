// Turns Assimp's meshes into Tenon's. Lengths are multiplied by `scale`.
#pragma once

#include "assets/models/model.hpp"

#include <assimp/scene.h>

namespace tenon {

[[nodiscard]] Mat4 to_mat4(const aiMatrix4x4& matrix, float scale);

/// Points and lines are left out.
[[nodiscard]] Mesh import_mesh(const aiMesh& source, float scale);

/// One for each of the mesh's bones, and a last for the vertices that follow none, which stay with
/// `own_node`.
[[nodiscard]] std::vector<SkinJoint> import_joints(const aiMesh& source, const Mesh& mesh, const Model& model,
                                                   int own_node, float scale);

}  // namespace tenon
