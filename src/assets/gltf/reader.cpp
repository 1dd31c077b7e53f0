#include "assets/gltf/reader.hpp"

#include "assets/gltf/animations.hpp"
#include "assets/gltf/extensions.hpp"
#include "assets/gltf/lights.hpp"
#include "assets/gltf/meshes.hpp"
#include "assets/import/node_poses.hpp"

#include <tenon/pose.hpp>
#include <tenon/text.hpp>

namespace tenon::gltf {
namespace {

class SceneReader {
public:
    SceneReader(File& file, const DracoDecoder& decode_draco)
        : file_(&file), nodes_(file["nodes"]), places_(nodes_.size()), meshes_(file, model_, decode_draco) {}

    ImportedModel read() && {
        check_extensions(*file_, model_);
        add_nodes(without_plain_root(roots()));
        for (const auto& [index, source] : std::views::enumerate(sources_)) {
            add_parts(nodes_.item(source), static_cast<int>(index));
            read_light_and_camera(*file_, nodes_.item(source), static_cast<int>(index), model_);
        }
        for (const Field& animation : (*file_)["animations"].items()) {
            model_.clips.push_back(read_animation(*file_, animation, places_));
        }
        return std::move(model_);
    }

private:
    [[nodiscard]] std::vector<std::size_t> node_indices(const Field& list) const {
        return {std::from_range, list.items() | std::views::transform([this](const Field& each) {
                                     return each.index_into(nodes_);
                                 })};
    }

    /// Returns the root nodes of the default scene. If the file has no scene, returns all nodes without a
    /// parent.
    std::vector<std::size_t> roots() {
        const Field scenes = (*file_)["scenes"];
        if (scenes.size() > 0) {
            const Field scene = (*file_)["scene"] ? (*file_)["scene"].in(scenes) : scenes.item(0);
            if (scenes.size() > 1) {
                model_.warn(
                    concat("the file has ", scenes.size(),
                           " scenes, and only its default one is imported; export the others as files "
                           "of their own"));
            }
            return node_indices(scene["nodes"]);
        }
        std::vector<bool> has_parent(nodes_.size());
        for (const Field& node : nodes_.items()) {
            std::ranges::for_each(node_indices(node["children"]),
                                  [&](std::size_t child) { has_parent[child] = true; });
        }
        return {std::from_range, std::views::iota(0UZ, nodes_.size()) |
                                     std::views::filter([&](std::size_t node) { return !has_parent[node]; })};
    }

    /// Drops a single root node named "ROOT" if it has no effect. Saved scenes rely on this.
    std::vector<std::size_t> without_plain_root(std::vector<std::size_t> roots) {
        if (roots.size() != 1) {
            return roots;
        }
        const Field root = nodes_.item(roots[0]);
        const auto is_root = [&](const Field& index) { return index && index.whole() == roots[0]; };
        bool matters = root["name"].text("") != "ROOT" || root["mesh"] || root["camera"] ||
                       root["extensions"] || pose_of(root).matrix() != Mat4{1};
        for (const Field& skin : matters ? std::vector<Field>{} : (*file_)["skins"].items()) {
            matters = matters || std::ranges::any_of(skin["joints"].items(), is_root);
        }
        for (const Field& animation : matters ? std::vector<Field>{} : (*file_)["animations"].items()) {
            matters = matters ||
                      std::ranges::any_of(animation["channels"].items(), is_root,
                                          [](const Field& channel) { return channel["target"]["node"]; });
        }
        return matters ? roots : node_indices(root["children"]);
    }

    NodePose pose_of(const Field& node) {
        if (!node["matrix"]) {
            return {.position = node["translation"].numbers(Vec3{0}),
                    .rotation = rotation_of(node["rotation"].numbers(Vec4{0, 0, 0, 1})),
                    .scale = node["scale"].numbers(Vec3{1})};
        }
        const Mat4 matrix = node["matrix"].numbers(Mat4{1});
        const NodePose pose = decompose(matrix);
        for (int axis = 0; axis < 3; ++axis) {
            if (glm::distance(pose.matrix()[axis], matrix[axis]) > 0.01F * glm::length(matrix[axis])) {
                model_.warn(
                    concat("the node ", quote(node["name"].text("")),
                           " is sheared, which glTF does not allow, and is drawn without the shear; apply "
                           "its transform before you export"));
            }
        }
        return pose;
    }

    void add_nodes(const std::vector<std::size_t>& roots) {
        struct Pending {
            std::size_t source;
            int parent;
            std::size_t depth;
        };
        std::vector<Pending> pending;
        const auto add_later = [&](const std::vector<std::size_t>& sources, int parent, std::size_t depth) {
            constexpr std::size_t node_cost = 1024;  // A node with several parents is added under each.
            file_->spend(sources.size() * node_cost);
            for (const std::size_t source : sources | std::views::reverse) {
                pending.emplace_back(source, parent, depth);
            }
        };
        add_later(roots, -1, 0);
        while (!pending.empty()) {
            const auto [source, parent, depth] = pending.back();
            pending.pop_back();
            const Field node = nodes_.item(source);
            if (depth >= nodes_.size()) {
                node.refuse("is its own ancestor");
            }
            const auto index = static_cast<int>(model_.nodes.size());
            const std::string_view name = node["name"].text("");
            file_->spend(name.size());
            model_.nodes.push_back({.name = name.empty() ? concat("nodes[", source, ']') : std::string{name},
                                    .parent = parent,
                                    .rest = pose_of(node)});
            sources_.push_back(source);
            places_[source].push_back(index);
            add_later(node_indices(node["children"]), index, depth + 1);
        }
    }

    void add_parts(const Field& node, int index) {
        if (!node["mesh"]) {
            return;
        }
        const Field weights =
            node["weights"] ? node["weights"] : node["mesh"].in((*file_)["meshes"])["weights"];
        const std::vector<Mat4> instances =
            instances_of(node.extension("EXT_mesh_gpu_instancing")["attributes"]);
        for (const Primitive& primitive : meshes_.use(node["mesh"])) {
            ImportedPart part{.node = index, .mesh = primitive.mesh, .material = primitive.material};
            if (!instances.empty()) {
                part.mesh = meshes_.add_instances(primitive.mesh, instances);
            }
            if (node["skin"] && !instances.empty()) {
                model_.warn("a mesh has both a skin and GPU instances, and is drawn without its skin");
            } else if (node["skin"]) {
                part.joints = joints_of(primitive, node["skin"], index);
            }
            const Mesh& mesh = model_.meshes[part.mesh].mesh;
            for (std::size_t target = 0; target < mesh.morph_targets.size(); ++target) {
                part.weights.push_back(target < weights.size() ? weights.item(target).number() : 0);
            }
            // Building the model visits a mesh's vertices once for each part that uses the mesh.
            file_->spend(sizeof(ModelPart) + ((1 + mesh.morph_targets.size()) * sizeof(ModelMorph)) +
                         (part.joints.size() * sizeof(SkinJoint)) + (mesh.vertices.size() * 4));
            model_.parts.push_back(std::move(part));
        }
    }

    std::vector<Mat4> instances_of(const Field& attributes) {
        const auto read = [&](std::string_view name, Types types) {
            return attributes[name] ? read_floats(*file_, attributes[name], types) : Elements<float>{};
        };
        const Elements positions = read("TRANSLATION", {"VEC3"});
        const Elements rotations = read("ROTATION", {"VEC4"});
        const Elements scales = read("SCALE", {"VEC3"});
        const std::size_t count = std::max({positions.size(), rotations.size(), scales.size()});
        for (const Elements<float>* each : {&positions, &rotations, &scales}) {
            if (each->size() != 0 && each->size() != count) {
                attributes.refuse("of the GPU instances differ in length");
            }
        }
        file_->spend(count * sizeof(Mat4));
        std::vector<Mat4> transforms;
        transforms.reserve(count);
        for (std::size_t index = 0; index < count; ++index) {
            transforms.push_back(
                to_matrix(positions.size() > 0 ? positions.at<Vec3>(index) : Vec3{0},
                          rotation_of(rotations.size() > 0 ? rotations.at<Vec4>(index) : Vec4{0, 0, 0, 1}),
                          scales.size() > 0 ? scales.at<Vec3>(index) : Vec3{1}));
        }
        return transforms;
    }

    /// Vertices that have no bone are bound to `own_node`.
    std::vector<SkinJoint> joints_of(const Primitive& primitive, const Field& skin_index, int own_node) {
        const Field skin = skin_index.in((*file_)["skins"]);
        const Field bones = skin["joints"];
        const auto [entry, is_new] = inverse_binds_.try_emplace(skin_index.whole());
        Elements<float>& binds = entry->second;
        if (const Field matrices = skin["inverseBindMatrices"]; is_new && matrices) {
            binds = read_floats(*file_, matrices, {"MAT4"});
            if (binds.size() < bones.size() ||
                !std::ranges::all_of(binds.numbers, [](float number) { return std::isfinite(number); })) {
                matrices.refuse("lacks a finite matrix for some joint");
            }
        }
        std::vector<SkinJoint> joints(primitive.skin_joints.size(), {.node = own_node});
        for (const auto& [joint, bone] : std::views::zip(joints, primitive.skin_joints)) {
            if (bone < 0) {
                continue;
            }
            const auto index = static_cast<std::size_t>(bone);
            if (const std::vector<int>& places = places_[bones.item(index).index_into(nodes_)];
                !places.empty()) {
                joint = {.node = places.front(),
                         .inverse_bind = binds.size() > 0 ? binds.at<Mat4>(index) : Mat4{1}};
            } else {
                model_.warn(
                    "a skin has bones that are not in the scene, and their vertices do not move; export "
                    "the whole skeleton");
            }
        }
        return joints;
    }

    File* file_;
    Field nodes_;
    ImportedModel model_;
    NodePlaces places_;
    std::vector<std::size_t> sources_;  // For each node of the model, its index in the file.
    MeshReader meshes_;
    std::map<std::size_t, Elements<float>> inverse_binds_;  // Keyed by skin index.
};

}  // namespace

Result<ImportedModel> read_model(File& file, const DracoDecoder& decode_draco) {
    return catch_errors(file.sources().file, [&] { return SceneReader{file, decode_draco}.read(); });
}

}  // namespace tenon::gltf
