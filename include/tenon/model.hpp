// A model as plain data: its meshes, materials, skeleton and clips. A loaded model never changes. When its
// file does, a new object is made, so its address can be the key of whatever is derived from it.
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

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};     ///< (0, 0) is the top left corner of a texture.
    Vec4 color{1};  ///< Linear.
    Vec2 second_uv{0};

    /// As in glTF: towards greater U, and `cross(normal, tangent) * w` is up in the image. All zero if the
    /// mesh has none.
    Vec4 tangent{0};

    bool operator==(const Vertex&) const = default;
};

struct SkinWeights {
    glm::u16vec4 joints{0};    ///< Among the part's.
    Vec4 weights{1, 0, 0, 0};  ///< Their sum is 1.
};

/// What a morph target adds to one vertex at a weight of 1.
struct MorphDelta {
    std::uint32_t vertex = 0;
    Vec3 position{0};
    Vec3 normal{0};
    Vec3 tangent{0};
};

/// Also known as a blend shape or a shape key.
struct MorphTarget {
    std::string name;
    std::vector<MorphDelta> deltas;  ///< Only of the vertices that it changes, in their order.
    Bounds reach;                    ///< Round zero and the changes of position.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  ///< Three a triangle, anticlockwise as seen from its front.
    std::vector<SkinWeights> skin;       ///< One for each vertex, or none.
    std::vector<MorphTarget> morph_targets;

    /// Round the vertices, once `matrix` has moved them.
    [[nodiscard]] Bounds bounds(const Mat4& matrix = Mat4{1}) const;
};

/// A named place in a model, which may hold meshes or be a bone.
struct ModelNode {
    std::string name;  ///< Unique in its model, and not empty.
    int parent = -1;   ///< An earlier node, or -1.
    NodePose rest;

    /// Whether a non-uniform scale of the parent stretches this node along its own axes, instead of shearing
    /// it. FBX has such nodes: Maya's joints with segment scale compensation, for one.
    bool avoids_shear = false;
};

/// A morph target of the meshes of one node. A pose has a weight for each.
struct ModelMorph {
    int node = 0;
    std::string name;  ///< Unique in its node.
};

/// Turns nodes' local poses into matrices to their parents' spaces. Add parents before their children.
class LocalMatrices {
public:
    [[nodiscard]] Mat4 add(const ModelNode& node, const NodePose& pose);

private:
    std::vector<Vec3> stretches_;  // Of each node so far, along its own axes.
};

/// The rotation of a light or a camera relative to its node is `turn`. It then points along -Z.
struct ModelLight {
    int node = 0;
    Quat turn{1, 0, 0, 0};
    LightType type = LightType::point;
    Vec3 color{1};  ///< Linear. The rest are as in Light.
    float intensity = 1;
    float range = 0;  ///< 0 for no limit.
    float cone_angle = 90;
    float cone_softness = 1;
};

struct ModelCamera {
    int node = 0;
    Quat turn{1, 0, 0, 0};
    float field_of_view = 60;  ///< As in Camera. 0 for an orthographic one.
    float near_plane = 0.1F;
    float far_plane = 1000;
};

struct SkinJoint {
    int node = 0;
    Mat4 inverse_bind{1};  ///< From the mesh's space to the node's.
    Bounds bounds;         ///< In the node's space, round the vertices that it moves.
};

struct ModelPart {
    std::shared_ptr<const Mesh> mesh;
    Material material;

    /// Tells the model's materials apart, whose names may be empty or repeat. Import settings use it.
    std::string material_key;
    AssetRef material_file;  ///< Takes the place of `material`, if the import settings name one.

    /// From the mesh's space to the model's, at rest. For a skin, that of its first joint.
    Mat4 transform{1};
    int node = -1;                    ///< -1 if no pose moves it.
    std::vector<SkinJoint> joints;    ///< Empty unless the mesh has a skin.
    Bounds mesh_bounds;               ///< In the mesh's space. Model::add() sets it.
    std::vector<std::size_t> morphs;  ///< For each morph target of the mesh, its index among the model's.
};

/// Where a model's nodes are at a moment.
struct ModelPose {
    std::vector<Mat4> nodes;     ///< From each node's space to the model's.
    std::vector<float> weights;  ///< Of each of the model's morphs.
    Bounds bounds;

    /// From the mesh's space to the model's, for a part without a skin.
    [[nodiscard]] const Mat4& matrix_of(const ModelPart& part) const {
        return part.node >= 0 ? nodes[static_cast<std::size_t>(part.node)] : part.transform;
    }

    /// Likewise, for the vertices that follow that joint.
    [[nodiscard]] Mat4 matrix_of(const SkinJoint& joint) const {
        return nodes[static_cast<std::size_t>(joint.node)] * joint.inverse_bind;
    }

    /// The part's vertices in the model's space, morphed and skinned.
    [[nodiscard]] std::vector<Vec3> positions_of(const ModelPart& part) const;
};

struct Model {
    std::vector<ModelPart> parts;
    Bounds bounds;  ///< At rest.

    // Empty for a shape that is built in or made by code.
    std::vector<ModelNode> nodes;
    std::vector<Clip> clips;
    std::vector<ModelMorph> morphs;  ///< In the order of their nodes.
    std::vector<ModelLight> lights;
    std::vector<ModelCamera> cameras;
    ModelPose rest;
    int only_node = -1;  ///< In one made by of_node().

    /// In one made by of_node(): whether that node or one above it avoids shear. An entity's transform cannot
    /// do that, so under a non-uniform scale the meshes need a pose of their own.
    bool follows_ancestors = false;

    /// Stands in for a file that could not be loaded.
    bool is_placeholder = false;

    /// Grows the bounds to hold the part. If it has a skin or morph targets, `rest` must be set.
    void add(ModelPart part);

    [[nodiscard]] bool has_skin() const;
    [[nodiscard]] std::optional<std::size_t> find_node(std::string_view name) const;

    // In these two, `weights` has one for each morph. If it is empty, they are as at rest.

    /// From a pose for each node, relative to its parent.
    [[nodiscard]] ModelPose pose(std::span<const NodePose> local, std::vector<float> weights = {}) const;

    /// From a matrix for each node, to the model's space.
    [[nodiscard]] ModelPose pose(std::vector<Mat4> matrices, std::vector<float> weights = {}) const;

    /// The meshes of that node alone, in its space. It has all the nodes, for its skins, and no clips.
    [[nodiscard]] Model of_node(std::size_t node) const;
};

}  // namespace tenon
