#include "importer/from_assimp/meshes.hpp"

#include "assets/import/mesh_processing.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <ranges>

namespace tenon {
namespace {

Vec3 to_vec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Flips V, because Assimp puts V = 0 at the bottom of a texture for every file format.
Vec2 uv_of(const aiMesh& source, unsigned channel, unsigned index) {
    const aiVector3D& uv = source.mTextureCoords[channel][index];
    return {uv.x, 1 - uv.y};
}

Vertex vertex_of(const aiMesh& source, unsigned index) {
    Vertex vertex{.position = to_vec3(source.mVertices[index])};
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

SkinBuilder::Skin skin_of(const aiMesh& source, ImportedModel& model) {
    SkinBuilder skin{source.mNumVertices};
    for (const auto& [index, bone] : std::views::enumerate(std::span{source.mBones, source.mNumBones})) {
        for (const aiVertexWeight& weight : std::span{bone->mWeights, bone->mNumWeights}) {
            skin.add(weight.mVertexId, static_cast<std::uint16_t>(index), weight.mWeight);
        }
    }
    return std::move(skin).finish(model);
}

/// Computes the deltas of a morph target. Assimp stores the vertices with the target already applied.
std::vector<MorphDelta> deltas_of(const aiAnimMesh& target, const aiMesh& source) {
    std::vector<MorphDelta> deltas;
    for (unsigned index = 0;
         target.HasPositions() && index < std::min(target.mNumVertices, source.mNumVertices); ++index) {
        const MorphDelta delta{.vertex = index,
                               .position = to_vec3(target.mVertices[index] - source.mVertices[index]),
                               .normal = target.HasNormals() && source.HasNormals()
                                             ? to_vec3(target.mNormals[index] - source.mNormals[index])
                                             : Vec3{0}};
        if (delta.position != Vec3{0} || glm::length(delta.normal) > 1e-5F) {
            deltas.push_back(delta);
        }
    }
    return deltas;
}

}  // namespace

Mat4 to_mat4(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(matrix[0]));
}

const fbx::BlendShape* shape_of(const aiAnimMesh& target, std::span<const fbx::BlendShape> shapes) {
    const auto found = std::ranges::find_if(shapes, [&](const fbx::BlendShape& shape) {
        return std::ranges::contains(shape.assimp_names, target.mName.C_Str());
    });
    return found != shapes.end() ? &*found : nullptr;
}

ConvertedMesh convert_mesh(const aiMesh& source, std::span<const fbx::BlendShape> shapes,
                           ImportedModel& model) {
    ConvertedMesh converted{.imported = {.has_normals = source.HasNormals()}};
    Mesh& mesh = converted.imported.mesh;
    mesh.vertices.reserve(source.mNumVertices);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.vertices.push_back(vertex_of(source, index));
    }
    for (const aiFace& face : std::span{source.mFaces, source.mNumFaces}) {
        face.mNumIndices == 3 ? mesh.indices.append_range(std::span{face.mIndices, 3})
                              : model.warn(points_and_lines_warning);
    }
    if (source.HasBones()) {
        SkinBuilder::Skin skin = skin_of(source, model);
        mesh.skin = std::move(skin.weights);
        converted.bones = std::move(skin.bones);
    }
    // This map restores the order of the file, which Assimp loses.
    std::map<const fbx::BlendShape*, const aiAnimMesh*> targets;
    for (const aiAnimMesh* target : std::span{source.mAnimMeshes, source.mNumAnimMeshes}) {
        targets[shape_of(*target, shapes)] = target;
    }
    targets.erase(nullptr);
    for (const auto& [shape, target] : targets) {
        mesh.morph_targets.push_back({.name = shape->name, .deltas = deltas_of(*target, source)});
        converted.weights.push_back(shape->weight);
    }
    weld_vertices(mesh);
    return converted;
}

}  // namespace tenon
