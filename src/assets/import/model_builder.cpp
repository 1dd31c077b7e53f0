#include "assets/import/model_builder.hpp"

#include "assets/import/mesh_processing.hpp"
#include "assets/import/node_poses.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

class ModelBuilder {
public:
    // The unit conversion is baked into the vertices and positions, so no node is left with a scale of 100.
    ModelBuilder(ImportedModel imported, const ModelSettings& settings)
        : imported_(std::move(imported)), settings_(&settings),
          scale_(settings.scale * imported_.metres_per_unit) {}

    Model build() && {
        add_nodes();
        add_missing_normals(imported_, settings_->smoothing_angle);
        add_parts();
        add_clips();
        add_lights_and_cameras();
        return std::move(model_);
    }

private:
    void add_axes() {
        NodePose axes = imported_.axes;
        if (settings_->up_axis != UpAxis::automatic) {
            axes = {.rotation = from_euler_angles({settings_->up_axis == UpAxis::z ? -90 : 0, 0, 0})};
        }
        axes.rotation = from_euler_angles({0, settings_->turn_around ? 180 : 0, 0}) * axes.rotation;
        if (std::abs(axes.rotation.w) < 0.99999F || axes.scale != Vec3{1}) {
            add_node({.name = "(axes)", .rest = axes});
        }
        first_node_ = static_cast<int>(model_.nodes.size());
    }

    void add_nodes() {
        add_axes();
        for (ModelNode node : imported_.nodes) {
            const SignChange signs{node.rest.scale};
            node.parent += first_node_;
            node.rest = {.position = node.rest.position * scale_,
                         .rotation = signs.applied_to(node.rest.rotation),
                         .scale = signs.applied_to(node.rest.scale)};
            add_node(std::move(node));
        }
        const std::vector<NodePose> rest{std::from_range,
                                         std::views::transform(model_.nodes, &ModelNode::rest)};
        model_.rest = model_.pose(rest);
    }

    /// A duplicate name gets its parent's name appended. Unlike a number, that survives reordering the nodes.
    void add_node(ModelNode node) {
        node.name = node.name.empty() ? "node" : node.name;
        if (node_names_.is_taken(node.name) && node.parent >= 0) {
            node.name = concat(node.name, " (",
                               model_.nodes[static_cast<std::size_t>(node.parent)].name.substr(0, 64), ')');
        }
        node.name = node_names_.take(node.name);
        model_.nodes.push_back(std::move(node));
    }

    [[nodiscard]] std::shared_ptr<const Mesh> finished(Mesh mesh) const {
        for (Vertex& vertex : mesh.vertices) {
            vertex.position *= scale_;
        }
        mesh.levels_of_detail.resize(settings_->levels_of_detail ? mesh.levels_of_detail.size() : 0);
        for (LevelOfDetail& level : mesh.levels_of_detail) {
            level.error *= scale_;
        }
        for (MorphTarget& target : mesh.morph_targets) {
            target.reach = {.min = Vec3{0}, .max = Vec3{0}};
            for (MorphDelta& delta : target.deltas) {
                target.reach.add(delta.position *= scale_);
            }
        }
        return std::make_shared<const Mesh>(std::move(mesh));
    }

    void add_parts() {
        std::vector<std::shared_ptr<const Mesh>> meshes;
        meshes.reserve(imported_.meshes.size());
        for (ImportedMesh& each : imported_.meshes) {
            meshes.push_back(finished(std::move(each.mesh)));
        }
        const std::vector<std::string> keys = material_keys(imported_);
        std::unordered_map<std::string, AssetRef> files;
        for (const MaterialReplacement& each : settings_->materials) {
            files.emplace(each.name, each.material);
        }
        for (ImportedPart& source : imported_.parts) {
            ModelPart part{.mesh = meshes[source.mesh],
                           .material = imported_.materials[source.material].material,
                           .material_key = keys[source.material],
                           .material_file = files[keys[source.material]],
                           .node = source.node + first_node_,
                           .joints = std::move(source.joints)};
            finish_joints(part);
            for (const auto& [target, weight] : std::views::zip(part.mesh->morph_targets, source.weights)) {
                part.morphs.push_back(morph_of(part.node, target.name, weight));
            }
            part.transform = part.joints.empty() ? model_.rest.matrix_of(part)
                                                 : model_.rest.matrix_of(part.joints.front());
            model_.add(std::move(part));
        }
    }

    void finish_joints(ModelPart& part) const {
        if (part.joints.empty()) {
            return;
        }
        for (SkinJoint& joint : part.joints) {
            joint.node += first_node_;
            joint.inverse_bind[3] *= Vec4{Vec3{scale_}, 1};
        }
        for (const auto& [vertex, skin] : std::views::zip(part.mesh->vertices, part.mesh->skin)) {
            for (int slot = 0; slot < 4; ++slot) {
                if (SkinJoint& joint = part.joints[skin.joints[slot]]; skin.weights[slot] > 0) {
                    joint.bounds.add(Vec3{joint.inverse_bind * Vec4{vertex.position, 1}});
                }
            }
        }
    }

    /// Returns the index of a morph. The parts of a node share one weight for targets with the same name.
    std::size_t morph_of(int node, const std::string& name, float weight) {
        const auto [entry, is_new] = morphs_.try_emplace({node, name}, model_.morphs.size());
        if (is_new) {
            model_.morphs.push_back({.node = node, .name = name});
            model_.rest.weights.push_back(weight);
        }
        return entry->second;
    }

    void add_clips() {
        UniqueNames names;
        for (ImportedClip& source : imported_.clips) {
            // Blender's FBX files prefix the skeleton's name, as in "Armature|Walk".
            source.name.erase(0, source.name.rfind('|') + 1);
            Clip& clip = model_.clips.emplace_back(names.take(source.name.empty() ? "clip" : source.name),
                                                   source.duration);
            for (ImportedTrack& each : source.tracks) {
                clip.tracks.push_back(finished(std::move(each.track), each.node));
            }
        }
    }

    [[nodiscard]] Track finished(Track track, int imported_node) const {
        const int node = imported_node + first_node_;
        const SignChange signs{imported_.nodes[static_cast<std::size_t>(imported_node)].rest.scale};
        track.node = model_.nodes[static_cast<std::size_t>(node)].name;
        std::ranges::for_each(track.positions, [&](ClipKey<Vec3>& key) { key.value *= scale_; });
        std::ranges::for_each(track.rotations,
                              [&](ClipKey<Quat>& key) { key.value = signs.applied_to(key.value); });
        std::ranges::for_each(track.scales,
                              [&](ClipKey<Vec3>& key) { key.value = signs.applied_to(key.value); });
        for (MorphTrack& morph : track.morphs) {
            const auto found = morphs_.find({node, morph.target});
            morph.rest = found != morphs_.end() ? model_.rest.weights[found->second] : 0;
        }
        return track;
    }

    /// Changing the signs of a node's scale rotates the node. This undoes the rotation for its light or
    /// camera.
    void place(int& node, Quat& turn) const {
        const SignChange signs{imported_.nodes[static_cast<std::size_t>(node)].rest.scale};
        turn = signs.applied_to(Quat{1, 0, 0, 0}) * turn;
        node += first_node_;
    }

    void add_lights_and_cameras() {
        for (ModelLight light : imported_.lights) {
            place(light.node, light.turn);
            light.range *= scale_;
            light.intensity *= light.type == LightType::directional ? 1 : settings_->scale * settings_->scale;
            model_.lights.push_back(light);
        }
        for (ModelCamera camera : imported_.cameras) {
            place(camera.node, camera.turn);
            camera.near_plane *= scale_;
            camera.far_plane *= scale_;
            camera.orthographic_height *= scale_;
            model_.cameras.push_back(camera);
        }
    }

    ImportedModel imported_;
    const ModelSettings* settings_;
    float scale_;
    Model model_;
    int first_node_ = 0;  // The index of the file's first node, after the node that converts the axes.
    UniqueNames node_names_;
    std::map<std::pair<int, std::string>, std::size_t> morphs_;
};

}  // namespace

std::string UniqueNames::take(const std::string& wanted) {
    std::string name = wanted;
    for (int& number = repeats_[wanted]; !taken_.insert(name).second;) {
        name = concat(wanted, ' ', 1 + ++number);
    }
    return name;
}

std::vector<std::string> material_keys(const ImportedModel& imported) {
    UniqueNames names;
    std::vector<std::string> keys;
    keys.reserve(imported.materials.size());
    for (const ImportedMaterial& each : imported.materials) {
        keys.push_back(names.take(each.material.name.empty() ? "material" : each.material.name));
    }
    return keys;
}

std::vector<Diagnostic> check_model_settings(const Model& model, const ModelSettings& settings,
                                             const std::filesystem::path& file) {
    std::vector<Diagnostic> warnings;
    const auto warn = [&](std::string message) {
        warnings.push_back({.severity = Severity::warning, .message = std::move(message), .file = file});
    };
    // The models of a kit share one list of materials, and each model uses only some of them. So warn only if
    // the model uses none.
    const auto has_name = [](const MaterialReplacement& each) { return !each.name.empty() && each.material; };
    if (const auto first = std::ranges::find_if(settings.materials, has_name);
        first != settings.materials.end() &&
        std::ranges::none_of(model.parts, [](const ModelPart& part) { return bool{part.material_file}; })) {
        const std::vector<std::string_view> keys{
            std::from_range, std::views::transform(model.parts, &ModelPart::material_key)};
        warn(concat("its import settings replace the material ", quote(first->name),
                    ", which it does not have", did_you_mean(first->name, keys)));
    }
    return warnings;
}

Model build_model(ImportedModel imported, const ModelSettings& settings) {
    return ModelBuilder{std::move(imported), settings}.build();
}

}  // namespace tenon
