// Geometry, its looks and its movements as plain data, for the renderer, picking and colliders. Once shared,
// none of it changes: a reload makes new objects, so an address can key whatever is derived from one.
#pragma once

#include "assets/material.hpp"
#include "assets/models/bounds.hpp"
#include "assets/models/clip.hpp"

#include <glm/gtc/type_precision.hpp>

#include <optional>
#include <span>
#include <vector>

namespace tenon {

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};     ///< (0, 0) is the top left corner of a texture.
    Vec4 color{1};  ///< Linear.
    Vec2 second_uv{0};

    /// As in glTF: towards greater U, and `cross(normal, tangent) * w` is up in the image. All zero if the
    /// mesh has none.
    Vec4 tangent{0};
};

struct SkinWeights {
    glm::u16vec4 joints{0};    ///< Among the part's.
    Vec4 weights{1, 0, 0, 0};  ///< Their sum is 1.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  ///< Three a triangle, anticlockwise as seen from its front.
    std::vector<SkinWeights> skin;       ///< One for each vertex, or none.

    /// Round the vertices, once `matrix` has moved them.
    [[nodiscard]] Bounds bounds(const Mat4& matrix = Mat4{1}) const;
};

/// A named place in a model, which may hold meshes or be a bone.
struct ModelNode {
    std::string name;  ///< Unique in its model, and not empty.
    int parent = -1;   ///< An earlier node, or -1.
    NodePose rest;
};

struct SkinJoint {
    int node = 0;
    Mat4 inverse_bind{1};  ///< From the mesh's space to the node's.
    Bounds bounds;         ///< In the node's space, round the vertices that it moves.
};

struct ModelPart {
    std::shared_ptr<const Mesh> mesh;
    Material material;
    /// From the mesh's space to the model's, at rest. For a skin, that of its first joint.
    Mat4 transform{1};
    int node = -1;                  ///< -1 if no pose moves it.
    std::vector<SkinJoint> joints;  ///< Empty unless the mesh has a skin.
    Bounds mesh_bounds;             ///< In the mesh's space. Model::add() sets it.
};

/// Where a model's nodes are at a moment.
struct ModelPose {
    std::vector<Mat4> nodes;  ///< From each node's space to the model's.
    Bounds bounds;

    /// From the mesh's space to the model's, for a part without a skin.
    [[nodiscard]] const Mat4& matrix_of(const ModelPart& part) const {
        return part.node >= 0 ? nodes[static_cast<std::size_t>(part.node)] : part.transform;
    }

    /// Likewise, for the vertices that follow that joint.
    [[nodiscard]] Mat4 matrix_of(const SkinJoint& joint) const {
        return nodes[static_cast<std::size_t>(joint.node)] * joint.inverse_bind;
    }

    /// The part's vertices in the model's space, with or without a skin.
    [[nodiscard]] std::vector<Vec3> positions_of(const ModelPart& part) const;
};

struct Model {
    std::vector<ModelPart> parts;
    Bounds bounds;  ///< At rest.

    // Empty for a shape that is built in or made by code.
    std::vector<ModelNode> nodes;
    std::vector<Clip> clips;
    ModelPose rest;
    int only_node = -1;  ///< In one made by of_node().

    /// Stands in for a file that could not be loaded.
    bool is_placeholder = false;

    /// Grows the bounds to hold the part. If it has a skin, `rest` must be set.
    void add(ModelPart part);

    [[nodiscard]] bool has_skin() const;
    [[nodiscard]] std::optional<std::size_t> find_node(std::string_view name) const;

    /// From a pose for each node, relative to its parent.
    [[nodiscard]] ModelPose pose(std::span<const NodePose> local) const;

    /// From a matrix for each node, to the model's space.
    [[nodiscard]] ModelPose pose(std::vector<Mat4> matrices) const;

    /// The meshes of that node alone, in its space. It has all the nodes, for its skins, and no clips.
    [[nodiscard]] Model of_node(std::size_t node) const;
};

}  // namespace tenon
