#include "assets/import/meshes.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <ranges>

namespace tenon {
namespace {

Vec3 to_vec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Assimp puts V = 0 at the bottom of a texture, whatever the format does.
Vec2 uv_of(const aiMesh& source, unsigned channel, unsigned index) {
    const aiVector3D& uv = source.mTextureCoords[channel][index];
    return {uv.x, 1 - uv.y};
}

Vertex vertex_of(const aiMesh& source, unsigned index, float scale) {
    Vertex vertex{.position = to_vec3(source.mVertices[index]) * scale};
    if (source.HasNormals()) {
        vertex.normal = to_vec3(source.mNormals[index]);
    }
    if (source.HasTextureCoords(0)) {
        vertex.uv = uv_of(source, 0, index);
        vertex.second_uv = uv_of(source, source.HasTextureCoords(1) ? 1 : 0, index);
    }
    if (source.HasVertexColors(0)) {
        const aiColor4D& color = source.mColors[0][index];
        vertex.color = {color.r, color.g, color.b, color.a};
    }
    if (source.HasTangentsAndBitangents()) {
        const Vec3 tangent = to_vec3(source.mTangents[index]);
        const bool flips =
            glm::dot(glm::cross(vertex.normal, tangent), to_vec3(source.mBitangents[index])) < 0;
        vertex.tangent = {tangent, flips ? -1 : 1};
    }
    return vertex;
}

/// The four strongest of each vertex.
std::vector<SkinWeights> weights_of(const aiMesh& source) {
    std::vector<SkinWeights> skin(source.mNumVertices, {.weights = Vec4{0}});
    for (const auto& [joint, bone] : std::views::enumerate(std::span{source.mBones, source.mNumBones})) {
        for (const aiVertexWeight& weight : std::span{bone->mWeights, bone->mNumWeights}) {
            SkinWeights& vertex = skin[weight.mVertexId];
            int weakest = 0;
            for (int slot = 1; slot < 4; ++slot) {
                weakest = vertex.weights[slot] < vertex.weights[weakest] ? slot : weakest;
            }
            if (weight.mWeight > vertex.weights[weakest]) {
                vertex.joints[weakest] = static_cast<std::uint16_t>(joint);
                vertex.weights[weakest] = weight.mWeight;
            }
        }
    }
    for (SkinWeights& vertex : skin) {
        if (const float sum = glm::dot(vertex.weights, Vec4{1}); sum > 0) {
            vertex.weights /= sum;
        } else {
            vertex = {.joints = {source.mNumBones, 0, 0, 0}};
        }
    }
    return skin;
}

}  // namespace

Mat4 to_mat4(const aiMatrix4x4& matrix, float scale) {
    Mat4 converted = glm::transpose(glm::make_mat4(matrix[0]));
    converted[3] *= Vec4{Vec3{scale}, 1};
    return converted;
}

Mesh import_mesh(const aiMesh& source, float scale) {
    Mesh mesh;
    mesh.vertices.reserve(source.mNumVertices);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.vertices.push_back(vertex_of(source, index, scale));
    }
    for (const aiFace& face : std::span{source.mFaces, source.mNumFaces}) {
        if (face.mNumIndices == 3) {
            mesh.indices.append_range(std::span{face.mIndices, 3});
        }
    }
    if (source.HasBones()) {
        mesh.skin = weights_of(source);
    }
    return mesh;
}

std::vector<SkinJoint> import_joints(const aiMesh& source, const Mesh& mesh, const Model& model, int own_node,
                                     float scale) {
    if (!source.HasBones()) {
        return {};
    }
    std::vector<SkinJoint> joints;
    joints.reserve(source.mNumBones + 1);
    for (const aiBone* bone : std::span{source.mBones, source.mNumBones}) {
        const std::optional<std::size_t> node = model.find_node(bone->mName.C_Str());
        joints.push_back(node ? SkinJoint{.node = static_cast<int>(*node),
                                          .inverse_bind = to_mat4(bone->mOffsetMatrix, scale)}
                              : SkinJoint{.node = own_node});
    }
    joints.push_back({.node = own_node});
    for (const auto& [vertex, skin] : std::views::zip(mesh.vertices, mesh.skin)) {
        for (int slot = 0; slot < 4; ++slot) {
            if (SkinJoint& joint = joints[skin.joints[slot]]; skin.weights[slot] > 0) {
                joint.bounds.add(Vec3{joint.inverse_bind * Vec4{vertex.position, 1}});
            }
        }
    }
    return joints;
}

}  // namespace tenon
