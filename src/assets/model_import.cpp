#include "assets/model_import.hpp"

#include "base/file.hpp"
#include "base/pose.hpp"
#include "base/text.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <charconv>
#include <map>
#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

using FileListener = std::function<void(const fs::path&)>;

/// Assimp does not say which files a model needs, so this watches it open them.
class WatchedFiles final : public Assimp::IOSystem {
public:
    explicit WatchedFiles(FileListener listener) : listener_(std::move(listener)) {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        listener_(full_path(file));
        return files_.Open(file, mode);
    }

    void Close(Assimp::IOStream* stream) override { files_.Close(stream); }
    bool Exists(const char* file) const override { return files_.Exists(file); }
    char getOsSeparator() const override { return files_.getOsSeparator(); }

private:
    Assimp::DefaultIOSystem files_;
    FileListener listener_;
};

/// The scene belongs to the importer.
Result<const aiScene*> read_scene(Assimp::Importer& importer, const fs::path& file, unsigned steps,
                                  FileListener will_read) {
    will_read(file);
    if (!stamp_of(file)) {
        return fail("the model is missing; restore it, or choose another", file);
    }
    importer.SetIOHandler(std::make_unique<WatchedFiles>(std::move(will_read)).release());
    const aiScene* scene = importer.ReadFile(file.string(), steps | aiProcess_ValidateDataStructure);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        std::string cause = importer.GetErrorString();
        cause.erase(cause.find_last_not_of(". \n") + 1);
        return fail(concat("cannot load the model (", cause, "); restore it, or export it again as glTF"),
                    file);
    }
    return scene;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const std::string digits{text.substr(index + 1, 2)};
        unsigned char byte = 0;
        const bool is_escape =
            text[index] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[index];
        index += is_escape ? 2 : 0;
    }
    return decoded;
}

/// glTF names textures by URI, and other formats often by a path on the artist's Windows machine.
fs::path locate_texture(const fs::path& model, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const fs::path folder = model.parent_path();
    const fs::path decoded = folder / percent_decoded(name);
    for (const fs::path& candidate : {decoded, folder / name, folder / decoded.filename()}) {
        if (stamp_of(candidate)) {
            return full_path(candidate);
        }
    }
    return full_path(decoded);
}

Vec3 to_vec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Vec4 to_vec4(const aiColor4D& color) {
    return {color.r, color.g, color.b, color.a};
}

Vertex vertex_of(const aiMesh& source, unsigned index) {
    Vertex vertex{.position = to_vec3(source.mVertices[index])};
    if (source.HasNormals()) {
        vertex.normal = to_vec3(source.mNormals[index]);
    }
    if (source.HasTextureCoords(0)) {
        vertex.uv = Vec2{to_vec3(source.mTextureCoords[0][index])};
    }
    if (source.HasVertexColors(0)) {
        vertex.color = to_vec4(source.mColors[0][index]);
    }
    return vertex;
}

/// Points and lines are left out.
Mesh convert_mesh(const aiMesh& source) {
    Mesh mesh;
    mesh.vertices.reserve(source.mNumVertices);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.vertices.push_back(vertex_of(source, index));
    }
    for (const aiFace& face : std::span{source.mFaces, source.mNumFaces}) {
        if (face.mNumIndices == 3) {
            mesh.indices.append_range(std::span{face.mIndices, 3});
        }
    }
    return mesh;
}

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, const fs::path& file, const ImportHooks& hooks)
        : scene_(&scene), file_(&file), hooks_(&hooks) {}

    Model convert() {
        Model model;
        std::vector<std::pair<const aiNode*, Mat4>> pending{{scene_->mRootNode, Mat4{1}}};
        while (!pending.empty()) {
            const auto [node, parent] = pending.back();
            pending.pop_back();
            const Mat4 transform = parent * glm::transpose(glm::make_mat4(node->mTransformation[0]));
            for (const unsigned mesh : std::span{node->mMeshes, node->mNumMeshes}) {
                if (ModelPart part = part_for(mesh); !part.mesh->indices.empty()) {
                    part.transform = transform;
                    model.add(std::move(part));
                }
            }
            for (const aiNode* child : std::span{node->mChildren, node->mNumChildren} | std::views::reverse) {
                pending.emplace_back(child, transform);
            }
        }
        return model;
    }

private:
    const ModelPart& part_for(unsigned mesh) {
        ModelPart& part = parts_[mesh];
        if (!part.mesh) {
            const aiMesh& source = *scene_->mMeshes[mesh];
            part.mesh = std::make_shared<const Mesh>(convert_mesh(source));
            part.material = convert_material(*scene_->mMaterials[source.mMaterialIndex]);
        }
        return part;
    }

    Material convert_material(const aiMaterial& source) {
        Material material;
        if (aiColor4D color; source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS ||
                             source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS) {
            material.base_color = to_vec4(color);
        }
        if (aiString name; source.GetTexture(aiTextureType_BASE_COLOR, 0, &name) == AI_SUCCESS ||
                           source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
            material.texture = texture(name);
        }
        // Beside a map the factors only scale it, and taken alone would turn everything to rough metal.
        if (source.GetTextureCount(aiTextureType_METALNESS) == 0) {
            source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
            source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        }
        int two_sided = 0;
        source.Get(AI_MATKEY_TWOSIDED, two_sided);
        material.double_sided = two_sided != 0;
        return material;
    }

    std::shared_ptr<const Image> texture(const aiString& name) {
        const aiTexture* embedded = scene_->GetEmbeddedTexture(name.C_Str());
        if (embedded == nullptr) {
            return hooks_->load_texture(locate_texture(*file_, name.C_Str()));
        }
        std::shared_ptr<const Image>& shared = embedded_[embedded];
        if (!shared) {
            // These formats embed whole image files, whose length Assimp gives as the width.
            Result<Image> image =
                decode_image({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}, *file_);
            shared = image ? std::make_shared<const Image>(*std::move(image))
                           : hooks_->replace_texture(image.error());
        }
        return shared;
    }

    const aiScene* scene_;
    const fs::path* file_;
    const ImportHooks* hooks_;
    std::map<unsigned, ModelPart> parts_;
    std::map<const aiTexture*, std::shared_ptr<const Image>> embedded_;
};

std::vector<std::string> texture_names(const aiMaterial& material) {
    std::vector<std::string> names;
    for (int number = aiTextureType_DIFFUSE; number <= AI_TEXTURE_TYPE_MAX; ++number) {
        const auto type = static_cast<aiTextureType>(number);
        for (unsigned index = 0; index < material.GetTextureCount(type); ++index) {
            if (aiString name; material.GetTexture(type, index, &name) == AI_SUCCESS) {
                names.emplace_back(name.C_Str());
            }
        }
    }
    return names;
}

}  // namespace

Result<Model> import_model(const fs::path& file, const ImportHooks& hooks) {
    // Assimp puts V = 0 at the bottom of a texture, whatever the format does.
    constexpr unsigned steps =
        aiProcess_Triangulate | aiProcess_GenNormals | aiProcess_JoinIdenticalVertices | aiProcess_FlipUVs;
    Assimp::Importer importer;
    const Result<const aiScene*> scene = read_scene(importer, file, steps, hooks.will_read);
    if (!scene) {
        return std::unexpected{scene.error()};
    }
    Model model = SceneConverter{**scene, file, hooks}.convert();
    if (model.parts.empty()) {
        return fail("the model has no triangles; export it again with its meshes", file);
    }
    if (!is_finite(model.bounds.size())) {
        return fail("the model has vertices that are not finite numbers; export it again", file);
    }
    return model;
}

Result<std::vector<fs::path>> outside_files(const fs::path& model) {
    std::set<fs::path> files;
    Assimp::Importer importer;
    const Result<const aiScene*> scene = read_scene(importer, model, 0, [&](const fs::path& file) {
        // Assimp tries several spellings of a name.
        if (stamp_of(file)) {
            files.insert(full_path(file));
        }
    });
    if (!scene) {
        return std::unexpected{scene.error()};
    }
    for (const aiMaterial* material : std::span{(*scene)->mMaterials, (*scene)->mNumMaterials}) {
        for (const std::string& name : texture_names(*material)) {
            if ((*scene)->GetEmbeddedTexture(name.c_str()) == nullptr) {
                files.insert(locate_texture(model, name));
            }
        }
    }
    files.erase(full_path(model));
    return std::vector<fs::path>{files.begin(), files.end()};
}

}  // namespace tenon
