#include "assets/import/model_import.hpp"

#include "assets/import/clips.hpp"
#include "assets/import/import_cache.hpp"
#include "assets/import/materials.hpp"
#include "assets/import/meshes.hpp"
#include "base/pose.hpp"
#include "base/text.hpp"
#include "document/json/json.hpp"

#include <assimp/postprocess.h>

#include <ranges>
#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_vertices = 50'000'000;
constexpr unsigned max_joints = 0xfffe;

NodePose pose_of(const aiMatrix4x4& matrix, float scale) {
    aiVector3D size;
    aiQuaternion turn;
    aiVector3D place;
    matrix.Decompose(size, turn, place);
    return {.position = Vec3{place.x, place.y, place.z} * scale,
            .rotation = glm::normalize(Quat{turn.w, turn.x, turn.y, turn.z}),
            .scale = {size.x, size.y, size.z}};
}

template <class Number>
Number stated(const aiScene& scene, const std::string& key, Number otherwise) {
    Number value = otherwise;
    return scene.mMetaData != nullptr && scene.mMetaData->Get(key, value) ? value : otherwise;
}

/// Assimp puts these on the root only in a file that has meshes.
NodePose fbx_axes(const aiScene& scene) {
    aiMatrix4x4 matrix;
    for (unsigned row = 0; const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int column = stated(scene, axis, static_cast<std::int32_t>(row));
        for (unsigned each = 0; each < 3; ++each) {
            matrix[row][each] =
                std::cmp_equal(each, column) ? (stated(scene, axis + "Sign", 1) < 0 ? -1.0F : 1.0F) : 0;
        }
        ++row;
    }
    return matrix.Determinant() != 0 ? pose_of(matrix, 1) : NodePose{};
}

class SceneConverter {
public:
    SceneConverter(AssimpFile& file, const ModelSettings& settings)
        : file_(&file), settings_(settings), materials_(file, imported_) {}

    ImportedModel convert() && {
        Model& model = imported_.model;
        list_nodes();
        const std::vector<NodePose> rest{std::from_range,
                                         std::views::transform(model.nodes, &ModelNode::rest)};
        model.rest = model.pose(rest);
        for (const auto& [index, source] : std::views::enumerate(sources_)) {
            for (const unsigned mesh :
                 source != nullptr ? std::span{source->mMeshes, source->mNumMeshes} : std::span<unsigned>{}) {
                add_part(mesh, static_cast<int>(index));
            }
        }
        model.clips = import_clips(file_->scene(), scale_);
        return std::move(imported_);
    }

private:
    /// Assimp makes up a root for several nodes, and for every FBX and OBJ file.
    [[nodiscard]] bool has_made_up_root() const {
        const aiNode& root = *file_->scene().mRootNode;
        return root.mNumMeshes == 0 &&
               (file_->format() != ModelFormat::gltf ||
                (root.mName == aiString{"ROOT"} && root.mTransformation.IsIdentity()));
    }

    /// Units go into the vertices and positions, so that no node is left with a scale of a hundred.
    NodePose take_units_and_axes() {
        constexpr float metres_per_centimetre = 0.01F;
        NodePose axes;
        scale_ = settings_.scale;
        if (file_->format() == ModelFormat::fbx) {
            axes = fbx_axes(file_->scene());
            scale_ *= stated(file_->scene(), "UnitScaleFactor", 1.0F) * metres_per_centimetre;
        }
        if (settings_.up_axis != UpAxis::automatic) {
            axes = {.rotation = from_euler_angles({settings_.up_axis == UpAxis::z ? -90 : 0, 0, 0})};
        }
        axes.rotation = from_euler_angles({0, settings_.turn_around ? 180 : 0, 0}) * axes.rotation;
        return axes;
    }

    void list_nodes() {
        const NodePose axes = take_units_and_axes();
        const bool turns = std::abs(axes.rotation.w) < 0.99999F || axes.scale != Vec3{1};
        const aiNode* root = file_->scene().mRootNode;
        std::vector<std::pair<const aiNode*, int>> pending;
        const auto add_children = [&](const aiNode& node, int index) {
            for (const aiNode* child : std::span{node.mChildren, node.mNumChildren} | std::views::reverse) {
                pending.emplace_back(child, index);
            }
        };
        if (turns) {
            add_node(nullptr, {.name = "(axes)", .rest = axes});
        }
        has_made_up_root() ? add_children(*root, turns ? 0 : -1)
                           : void(pending.emplace_back(root, turns ? 0 : -1));
        while (!pending.empty()) {
            const auto [node, parent] = pending.back();
            pending.pop_back();
            add_children(*node, static_cast<int>(sources_.size()));
            add_node(node, {.name = node->mName.C_Str(),
                            .parent = parent,
                            .rest = pose_of(node->mTransformation, scale_)});
        }
    }

    /// The name gives a part of a prefab its id. So a name that is taken is told apart by its parent's, which
    /// outlasts a change in the order of the nodes.
    void add_node(const aiNode* source, ModelNode node) {
        std::vector<ModelNode>& nodes = imported_.model.nodes;
        node.name = node.name.empty() ? "node" : node.name;
        if (names_.contains(node.name) && node.parent >= 0) {
            node.name =
                concat(node.name, " (", nodes[static_cast<std::size_t>(node.parent)].name.substr(0, 64), ')');
        }
        const std::string base = node.name;
        for (int& number = repeats_[base]; !names_.insert(node.name).second;) {
            node.name = concat(base, ' ', 1 + ++number);
        }
        nodes.push_back(std::move(node));
        sources_.push_back(source);
    }

    void add_part(unsigned index, int node) {
        const aiMesh& source = *file_->scene().mMeshes[index];
        std::shared_ptr<const Mesh>& mesh = meshes_[index];
        mesh = mesh ? mesh : std::make_shared<const Mesh>(import_mesh(source, scale_));
        if (mesh->indices.empty()) {
            return;
        }
        Model& model = imported_.model;
        ModelPart part{.mesh = mesh,
                       .material = materials_.convert(*file_->scene().mMaterials[source.mMaterialIndex]),
                       .node = node,
                       .joints = import_joints(source, *mesh, model, node, scale_)};
        part.transform =
            part.joints.empty() ? model.rest.matrix_of(part) : model.rest.matrix_of(part.joints.front());
        model.add(std::move(part));
    }

    AssimpFile* file_;
    ModelSettings settings_;
    ImportedModel imported_;
    MaterialImporter materials_;
    float scale_ = 1;
    std::vector<const aiNode*> sources_;  // of each node
    std::set<std::string> names_;
    std::map<std::string, int> repeats_;
    std::map<unsigned, std::shared_ptr<const Mesh>> meshes_;
};

Result<> check_limits(const AssimpFile& file) {
    std::size_t vertices = 0;
    for (const aiMesh* mesh : std::span{file.scene().mMeshes, file.scene().mNumMeshes}) {
        vertices += mesh->mNumVertices;
        if (vertices > max_vertices || mesh->mNumBones > max_joints) {
            return fail(
                "the model is over the limit of 50 million vertices, or of 65,534 bones a mesh; simplify it",
                file.path());
        }
    }
    return {};
}

Result<ImportedModel> import_afresh(const ImportJob& job, SourceStamps& sources) {
    const float smoothing = job.settings.smoothing_angle;
    const unsigned steps = unsigned{aiProcess_Triangulate} | aiProcess_JoinIdenticalVertices |
                           (smoothing > 0 ? aiProcess_GenSmoothNormals : aiProcess_GenNormals);
    AssimpFile file{job.file, job.relocations, sources};
    return file.read(steps, smoothing)
        .and_then([&] { return check_limits(file); })
        .and_then([&]() -> Result<ImportedModel> {
            ImportedModel imported = SceneConverter{file, job.settings}.convert();
            if (imported.model.parts.empty() && imported.model.clips.empty()) {
                return fail("the model has no triangles and no clips; export it again with its meshes",
                            job.file);
            }
            if (!imported.model.parts.empty() && !is_finite(imported.model.bounds.size())) {
                return fail("the model has vertices that are not finite numbers; export it again", job.file);
            }
            return imported;
        });
}

}  // namespace

ImportJob plan_import(const fs::path& model, const AssetIndex& index, std::vector<Diagnostic>& problems) {
    // Only a project has that folder, and has git ignore it.
    const fs::path local = index.root() / ".tenon";
    Relocations relocations = read_relocations(model, index);
    for (const auto& [name, file] : relocations) {
        if (const fs::path named = full_path(model.parent_path() / name); named != file && stamp_of(named)) {
            problems.push_back(
                {.severity = Severity::warning,
                 .message = concat("the model uses ", display_path(file), ", and not the ", quote(name),
                                   " that it names; to use that, remove it from ", R"("files" here)"),
                 .file = meta_file_of(model),
                 .line = line_of(meta_file_of(model), {"files", name})});
        }
    }
    return {.file = model,
            .settings = read_model_settings(model, problems),
            .relocations = std::move(relocations),
            .cache_folder = stamp_of(local / ".gitignore") ? local / "cache/models" : fs::path{}};
}

Result<ImportedModel> import_model(const ImportJob& job, SourceStamps& sources) {
    if (std::optional<ImportedModel> cached = read_cached_import(job, sources)) {
        return *std::move(cached);
    }
    SourceStamps own;
    Result<ImportedModel> imported = import_afresh(job, own);
    if (imported) {
        cache_import(job, own, *imported);
    }
    sources.merge(own);
    return imported;
}

Result<Relocations> outside_files(const fs::path& model, const Relocations& relocations) {
    SourceStamps sources;
    AssimpFile file{model, relocations, sources};
    return file.read(0).transform([&] {
        for (const aiMaterial* material : std::span{file.scene().mMaterials, file.scene().mNumMaterials}) {
            MaterialImporter::locate_all_textures(file, *material);
        }
        return file.outside_files();
    });
}

}  // namespace tenon
