#include "importer/from_assimp/scene.hpp"

#include "assets/import/mesh_processing.hpp"
#include "assets/import/node_poses.hpp"
#include "importer/fbx/features.hpp"
#include "importer/fbx/transforms.hpp"
#include "importer/from_assimp/file.hpp"
#include "importer/from_assimp/lights.hpp"
#include "importer/from_assimp/materials.hpp"
#include "importer/from_assimp/meshes.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

template <class Number>
Number stated(const aiScene& scene, const std::string& key, Number otherwise) {
    Number value = otherwise;
    return scene.mMetaData != nullptr && scene.mMetaData->Get(key, value) ? value : otherwise;
}

/// Returns the conversion from the file's axes. Assimp puts it on the root only if the file has meshes.
NodePose fbx_axes(const aiScene& scene) {
    Mat4 matrix{0};
    for (int row = 0; const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int column = std::clamp(stated(scene, axis, row), 0, 3);
        matrix[column][row++] = stated(scene, axis + "Sign", 1) < 0 ? -1 : 1;
    }
    return glm::determinant(glm::mat3{matrix}) != 0 ? decompose(matrix) : NodePose{};
}

class SceneConverter {
public:
    /// For an OBJ file, `objects` is empty.
    SceneConverter(const aiScene& scene, const fbx::Objects& objects, ModelSources& sources)
        : scene_(&scene), objects_(&objects), materials_(scene, sources, model_) {}

    ImportedModel convert(bool is_fbx) && {
        add_nodes();
        for (std::size_t node = 0; node < sources_.size(); ++node) {
            add_parts(node);
        }
        for (const aiAnimation* animation : std::span{scene_->mAnimations, scene_->mNumAnimations}) {
            model_.clips.push_back(convert_clip(*animation, by_name_));
        }
        add_lights_and_cameras(*scene_, by_name_, model_);
        if (is_fbx) {
            constexpr float metres_per_centimetre = 0.01F;
            model_.metres_per_unit = stated(*scene_, "UnitScaleFactor", 1.0F) * metres_per_centimetre;
            model_.axes = fbx_axes(*scene_);
            fbx::apply_transforms(*objects_, records_, model_);
            fbx::warn_about_features(
                *objects_, scene_->HasAnimations() ? scene_->mAnimations[0]->mTicksPerSecond : 0, model_);
        }
        return std::move(model_);
    }

private:
    struct Pending {
        const aiNode* source;
        const fbx::Record* record;
        int parent;
    };

    /// Matches the children to their FBX records. Assimp keeps the order of a model's children, but drops any
    /// that it cannot read.
    void add_children(const Pending& of, int index, std::vector<Pending>& pending) const {
        const bool is_known = of.source == scene_->mRootNode || of.record != &no_record_;
        const std::vector<const fbx::Record*> records =
            is_known ? objects_->owned_by(*of.record, "Model") : std::vector<const fbx::Record*>{};
        auto next = records.begin();
        const auto first = std::ssize(pending);
        for (const aiNode* child : std::span{of.source->mChildren, of.source->mNumChildren}) {
            const auto found = records.size() == of.source->mNumChildren
                                   ? next
                                   : std::find_if(next, records.end(), [&](const fbx::Record* each) {
                                         return fbx::name_of(*each) == child->mName.C_Str();
                                     });
            pending.emplace_back(child, found != records.end() ? *found : &no_record_, index);
            next = found != records.end() ? found + 1 : next;
        }
        std::reverse(pending.begin() + first, pending.end());
    }

    void add_nodes() {
        const Pending root{.source = scene_->mRootNode, .record = &no_record_, .parent = -1};
        std::vector<Pending> pending;
        // Assimp adds the root node itself. Only in an OBJ file can the root have meshes.
        root.source->mNumMeshes > 0 ? pending.push_back(root) : add_children(root, -1, pending);
        while (!pending.empty()) {
            const Pending next = pending.back();
            pending.pop_back();
            const auto index = static_cast<int>(model_.nodes.size());
            add_children(next, index, pending);
            model_.nodes.push_back({.name = next.source->mName.C_Str(),
                                    .parent = next.parent,
                                    .rest = decompose(to_mat4(next.source->mTransformation))});
            sources_.push_back(next.source);
            records_.push_back(next.record);
            by_record_.emplace(next.record, index);
            by_name_.try_emplace(model_.nodes.back().name, index);
        }
    }

    struct KnownMesh {
        std::optional<std::size_t> index;  ///< The index in the model. Empty if the mesh has no triangles.
        std::vector<int> bones;
        std::vector<float> weights;
    };

    const KnownMesh& use_mesh(unsigned index, std::span<const fbx::BlendShape> shapes) {
        const auto [entry, is_new] = meshes_.try_emplace(index);
        if (is_new) {
            ConvertedMesh converted = convert_mesh(*scene_->mMeshes[index], shapes, model_);
            if (!converted.imported.mesh.indices.empty()) {
                entry->second = {model_.meshes.size(), std::move(converted.bones),
                                 std::move(converted.weights)};
                model_.meshes.push_back(std::move(converted.imported));
            }
        }
        return entry->second;
    }

    std::size_t add_transformed_mesh(std::size_t original, const Mat4& transform) {
        ImportedMesh copy{.has_normals = model_.meshes[original].has_normals};
        for (const MorphTarget& target : model_.meshes[original].mesh.morph_targets) {
            copy.mesh.morph_targets.push_back({.name = target.name});
        }
        append_transformed(copy.mesh, model_.meshes[original].mesh, transform);
        model_.meshes.push_back(std::move(copy));
        return model_.meshes.size() - 1;
    }

    void add_parts(std::size_t node) {
        const std::vector<fbx::BlendShape> shapes = fbx::blend_shapes_of(*objects_, *records_[node]);
        const Mat4 geometric = fbx::geometric_transform(*records_[node]);
        for (const unsigned index : std::span{sources_[node]->mMeshes, sources_[node]->mNumMeshes}) {
            const aiMesh& source = *scene_->mMeshes[index];
            const KnownMesh& mesh = use_mesh(index, shapes);
            if (!mesh.index) {
                continue;
            }
            const bool is_moved = mesh.bones.empty() && geometric != Mat4{1};
            model_.parts.push_back(
                {.node = static_cast<int>(node),
                 .mesh = is_moved ? add_transformed_mesh(*mesh.index, geometric) : *mesh.index,
                 .material = materials_.use(source.mMaterialIndex),
                 .joints = joints_of(source, mesh.bones, node, geometric),
                 .weights = mesh.weights});
            std::vector<std::string>& targets = by_name_[model_.nodes[node].name].morph_targets;
            for (std::size_t target = targets.size(); target < source.mNumAnimMeshes; ++target) {
                const fbx::BlendShape* shape = shape_of(*source.mAnimMeshes[target], shapes);
                targets.push_back(shape != nullptr ? shape->name : "");
            }
        }
    }

    [[nodiscard]] std::vector<SkinJoint> joints_of(const aiMesh& source, std::span<const int> bones,
                                                   std::size_t node, const Mat4& geometric) const {
        const std::map<std::string, fbx::Binding> bindings = fbx::bindings_of(*objects_, *records_[node]);
        std::vector<SkinJoint> joints(bones.size(),
                                      {.node = static_cast<int>(node), .inverse_bind = geometric});
        for (const auto& [joint, index] : std::views::zip(joints, bones)) {
            const aiBone* bone = index >= 0 ? source.mBones[index] : nullptr;
            const auto binding = bone != nullptr ? bindings.find(bone->mName.C_Str()) : bindings.end();
            if (binding != bindings.end() && by_record_.contains(binding->second.bone)) {
                const std::optional<Mat4>& bound = binding->second.node_to_bone;
                joint = {.node = by_record_.at(binding->second.bone),
                         .inverse_bind = bound ? *bound * geometric : to_mat4(bone->mOffsetMatrix)};
            }
        }
        return joints;
    }

    const aiScene* scene_;
    const fbx::Objects* objects_;
    fbx::Record no_record_;
    ImportedModel model_;
    MaterialConverter materials_;
    std::vector<const aiNode*> sources_;  // `sources_` and `records_` have one element for each node.
    std::vector<const fbx::Record*> records_;
    std::map<const fbx::Record*, int> by_record_;
    std::map<std::string, AnimatedNode> by_name_;
    std::map<unsigned, KnownMesh> meshes_;
};

}  // namespace

Result<ImportedModel> read_through_assimp(std::string_view bytes, ModelSources& sources) {
    const bool is_fbx = lower_case(sources.file.extension().native()) == ".fbx";
    return read_assimp_scene(sources).and_then(
        [&](const std::unique_ptr<const aiScene>& scene) -> Result<ImportedModel> {
            const std::span meshes{scene->mMeshes, scene->mNumMeshes};
            if (std::ranges::any_of(meshes,
                                    [](const aiMesh* mesh) { return mesh->mNumBones > max_mesh_joints; })) {
                return fail("the model is over the limit of 65,534 bones per mesh; simplify it",
                            sources.file);
            }
            const fbx::Objects objects{is_fbx ? bytes : ""};
            ImportedModel model = SceneConverter{*scene, objects, sources}.convert(is_fbx);
            const auto add = [](std::size_t sum, const ImportedMesh& each) {
                return sum + each.mesh.vertices.size();
            };
            if (std::ranges::fold_left(model.meshes, 0UZ, add) > max_model_vertices) {
                return fail(too_many_vertices, sources.file);
            }
            return model;
        });
}

}  // namespace tenon
