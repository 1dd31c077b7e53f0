// A model as plain data: its meshes, materials, skeleton and clips. A loaded model never changes. When its
// file changes, a new object is created, so you can use a model's address as a cache key.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/bounds.hpp>
#include <tenon/clip.hpp>
#include <tenon/components/light.hpp>
#include <tenon/material.hpp>

#include <glm/gtc/type_precision.hpp>

#include <optional>
#include <span>
#include <vector>

namespace tenon {

/// A vertex of a Mesh.
struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};     ///< (0, 0) is the top left corner of a texture.
    Vec4 color{1};  ///< In linear colour space.
    Vec2 second_uv{0};

    /// The tangent, as in glTF: it points towards greater U, and `cross(normal, tangent) * w` points up in
    /// the image. It is all zeros if the mesh has no tangents.
    Vec4 tangent{0};

    bool operator==(const Vertex&) const = default;
};

/// The joints that move one vertex of a skinned mesh, and their weights.
struct SkinWeights {
    glm::u16vec4 joints{0};    ///< Indices into ModelPart::joints.
    Vec4 weights{1, 0, 0, 0};  ///< Their sum is 1.
};

/// What a morph target adds to one vertex at a weight of 1.
struct MorphDelta {
    std::uint32_t vertex = 0;
    Vec3 position{0};
    Vec3 normal{0};
    Vec3 tangent{0};
};

/// A morph target, also known as a blend shape or a shape key.
struct MorphTarget {
    std::string name;
    std::vector<MorphDelta> deltas;  ///< Only for the vertices that it changes, sorted by vertex.
    Bounds reach;                    ///< The bounding box of zero and all position deltas.
};

/// A simplified version of a Mesh, which uses some of the same vertices.
struct LevelOfDetail {
    std::vector<std::uint32_t> indices;
    float error = 0;  ///< How far it deviates from the full mesh, in the mesh's units.
};

/// A triangle mesh, with optional skin weights and morph targets.
struct Mesh {
    std::vector<Vertex> vertices;

    /// Three indices per triangle, counter-clockwise as seen from its front.
    std::vector<std::uint32_t> indices;
    std::vector<SkinWeights> skin;  ///< One for each vertex, or none.
    std::vector<MorphTarget> morph_targets;
    std::vector<LevelOfDetail> levels_of_detail;  ///< From the finest to the coarsest.

    /// Returns the bounding box of the vertices, after transforming them by `matrix`.
    [[nodiscard]] Bounds bounds(const Mat4& matrix = Mat4{1}) const;
};

/// A node of a model's hierarchy. It may hold meshes, or be a bone.
struct ModelNode {
    std::string name;  ///< Unique in its model, and not empty.
    int parent = -1;   ///< The index of an earlier node, or -1 for a root.
    NodePose rest;

    /// Whether a non-uniform scale of the parent stretches this node along its own axes, instead of shearing
    /// it. FBX files have such nodes, for example Maya's joints with segment scale compensation.
    bool avoids_shear = false;
};

/// A morph target of the meshes of one node. A ModelPose has a weight for each of these.
struct ModelMorph {
    int node = 0;
    std::string name;  ///< Unique in its node.
};

/// Converts the local poses of nodes to matrices from each node's space to its parent's space. Add parents
/// before their children.
class LocalMatrices {
public:
    [[nodiscard]] Mat4 add(const ModelNode& node, const NodePose& pose);

private:
    std::vector<Vec3> stretches_;  // The stretch of each node added so far, along the node's own axes.
};

/// A light in a model file. `turn` is its rotation relative to its node. After that rotation, it points along
/// -Z.
struct ModelLight {
    int node = 0;
    Quat turn{1, 0, 0, 0};
    LightType type = LightType::point;
    Vec3 color{1};  ///< In linear colour space. The members below have the same meaning as in Light.
    float intensity = 1;
    float range = 0;  ///< 0 means no limit.
    float cone_angle = 90;
    float cone_softness = 1;
};

/// A camera in a model file. `turn` is its rotation relative to its node. After that rotation, it looks along
/// -Z.
struct ModelCamera {
    int node = 0;
    Quat turn{1, 0, 0, 0};
    float field_of_view = 60;  ///< The same as in Camera, or 0 for an orthographic camera.
    float near_plane = 0.1F;
    float far_plane = 1000;
    float orthographic_height = 0;
};

/// A bone that moves the vertices of a skinned mesh.
struct SkinJoint {
    int node = 0;
    Mat4 inverse_bind{1};  ///< From the mesh's space to the node's.
    Bounds bounds;         ///< The bounding box of the vertices that it moves, in the node's space.
};

/// One mesh of a model, with its material and its place in the model.
struct ModelPart {
    std::shared_ptr<const Mesh> mesh;
    Material material;

    /// Identifies the material within the model, because material names may be empty or duplicated. Import
    /// settings use it.
    std::string material_key;
    AssetRef material_file;  ///< Replaces `material`, if the import settings name a material file.

    /// The matrix from the mesh's space to the model's space, in the rest pose. For a skinned mesh, it is the
    /// matrix of the first joint.
    Mat4 transform{1};
    int node = -1;                    ///< The index of its node, or -1 if no pose moves it.
    std::vector<SkinJoint> joints;    ///< Empty unless the mesh has a skin.
    Bounds mesh_bounds;               ///< The bounding box in the mesh's space. Model::add() sets it.
    std::vector<std::size_t> morphs;  ///< For each morph target of the mesh, its index in Model::morphs.
};

/// The pose of a model's nodes and morph targets at one moment.
struct ModelPose {
    std::vector<Mat4> nodes;     ///< From each node's space to the model's.
    std::vector<float> weights;  ///< One for each element of Model::morphs.
    Bounds bounds;

    /// Returns the matrix from the mesh's space to the model's space, for a part without a skin.
    [[nodiscard]] const Mat4& matrix_of(const ModelPart& part) const {
        return part.node >= 0 ? nodes[static_cast<std::size_t>(part.node)] : part.transform;
    }

    /// Returns the matrix from the mesh's space to the model's space, for the vertices that follow that
    /// joint.
    [[nodiscard]] Mat4 matrix_of(const SkinJoint& joint) const {
        return nodes[static_cast<std::size_t>(joint.node)] * joint.inverse_bind;
    }

    /// Returns the part's vertex positions in the model's space, after morphing and skinning.
    [[nodiscard]] std::vector<Vec3> positions_of(const ModelPart& part) const;
};

/// The meshes, materials, nodes and clips of a model file, a built-in shape or generated geometry.
struct Model {
    std::vector<ModelPart> parts;
    Bounds bounds;  ///< The bounding box in the rest pose.

    // These are empty for a built-in shape or for generated geometry.
    std::vector<ModelNode> nodes;
    std::vector<Clip> clips;
    std::vector<ModelMorph> morphs;  ///< In the order of their nodes.
    std::vector<ModelLight> lights;
    std::vector<ModelCamera> cameras;
    ModelPose rest;
    int only_node = -1;  ///< In a model that of_node() made, the index of that node.

    /// In a model that of_node() made, whether that node or an ancestor has `avoids_shear`. An entity's
    /// transform cannot avoid shear, so under a non-uniform scale the meshes need their own pose.
    bool follows_ancestors = false;

    /// True if this model replaces a file that could not be loaded.
    bool is_placeholder = false;

    /// Adds a part, and grows the bounds to contain it. If the part has a skin or morph targets, set `rest`
    /// first.
    void add(ModelPart part);

    [[nodiscard]] bool has_skin() const;

    /// Returns the index of the node with that name, or nothing if there is none.
    [[nodiscard]] std::optional<std::size_t> find_node(std::string_view name) const;

    // In both overloads, `weights` has one weight for each morph. If it is empty, the rest weights are used.

    /// Builds a pose from the local pose of each node, relative to its parent.
    [[nodiscard]] ModelPose pose(std::span<const NodePose> local, std::vector<float> weights = {}) const;

    /// Builds a pose from the matrix of each node, from the node's space to the model's space.
    [[nodiscard]] ModelPose pose(std::vector<Mat4> matrices, std::vector<float> weights = {}) const;

    /// Returns a model with only the meshes of that node, in the node's space. It keeps all nodes, because
    /// its skins need them, and has no clips.
    [[nodiscard]] Model of_node(std::size_t node) const;
};

}  // namespace tenon
