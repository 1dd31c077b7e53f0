#include "world/drawn_mesh.hpp"

#include "assets/models/model_cache.hpp"
#include "world/live_world.hpp"

#include <tenon/skin_poses.hpp>

namespace tenon {
namespace {

/// Returns the entity of the whole model, given the entity of one of its nodes. Returns null if the entity
/// has too few ancestors.
const EntityRecord* model_root(const EntityRecord& own, const Model& model) {
    const EntityRecord* root = &own;
    for (int node = model.only_node; node >= 0 && root != nullptr;
         node = model.nodes[static_cast<std::size_t>(node)].parent) {
        root = root->parent;
    }
    return root != nullptr && !root->is_scene_root() ? root : nullptr;
}

/// Returns whether an ancestor of the model's `only_node` has a non-uniform scale, in the rest pose or on its
/// entity.
bool is_under_stretch(const EntityRecord& own, const Model& model) {
    const auto is_uneven = [](const Vec3& scale) { return glm::abs(scale) != Vec3{std::abs(scale.x)}; };
    const EntityRecord* above = own.parent;
    for (int index = model.nodes[static_cast<std::size_t>(model.only_node)].parent;
         index >= 0 && above != nullptr; above = above->parent) {
        const ModelNode& node = model.nodes[static_cast<std::size_t>(index)];
        if (is_uneven(node.rest.scale) || is_uneven(above->scale())) {
            return true;
        }
        index = node.parent;
    }
    return false;
}

NodePose local_pose_of(const EntityRecord& record) {
    return {.position = record.position(), .rotation = record.rotation(), .scale = record.scale()};
}

/// Returns a matrix for each node, which transforms from the node's space to the space of `own`.
std::vector<Mat4> pose_by_entities(const EntityRecord& own, const EntityRecord& root, const Model& model) {
    std::unordered_map<std::string_view, const EntityRecord*> by_name;
    for (const EntityRecord* record = root.first_child; record != nullptr;
         record = record->next_below(root)) {
        by_name.try_emplace(record->name.text(), record);
    }
    const Mat4 into_own = glm::inverse(own.world_matrix());
    std::vector<Mat4> matrices;
    matrices.reserve(model.nodes.size());
    std::vector<const EntityRecord*> bones;
    LocalMatrices to_parents;
    for (const ModelNode& node : model.nodes) {
        const auto found = by_name.find(node.name);
        const EntityRecord* bone = bones.emplace_back(found != by_name.end() ? found->second : nullptr);
        const auto parent = static_cast<std::size_t>(node.parent);
        const Mat4 local = to_parents.add(node, bone != nullptr ? local_pose_of(*bone) : node.rest);
        const bool is_reparented =
            bone != nullptr && bone->parent != (node.parent < 0 ? &root : bones[parent]);
        matrices.push_back(is_reparented     ? into_own * bone->world_matrix()
                           : node.parent < 0 ? into_own * root.world_matrix() * local
                                             : matrices[parent] * local);
    }
    return matrices;
}

/// Returns null unless a system has posed that model on the renderer's entity.
std::shared_ptr<const ModelPose> animated_pose(const MeshRenderer& renderer, const Model& model) {
    const auto* poses = model.nodes.empty() ? nullptr : renderer.world().service<SkinPoses>();
    return poses != nullptr ? poses->pose(renderer.entity(), model) : nullptr;
}

void apply_weights(std::span<const MorphWeight> given, const Model& model, std::vector<float>& weights) {
    for (const auto& [morph, weight] : std::views::zip(model.morphs, weights)) {
        const auto found = std::ranges::find(given, morph.name, &MorphWeight::name);
        weight = found != given.end() && std::isfinite(found->weight) ? found->weight : weight;
    }
}

}  // namespace

std::shared_ptr<const Model> model_of(const MeshRenderer& renderer, ModelCache& models) {
    const EntityRecord& record = PluginState::record(renderer);
    if (record.has_geometry) {
        const std::shared_ptr<const Model> generated = record.scene->world->components().geometry_of(record);
        return generated->parts.empty() ? nullptr : generated;
    }
    // While a kind's code is missing, the renderer for its generated geometry should not draw the default
    // cube.
    const Slot& first = record.slots.front();
    const auto is_meshless = [&](const Slot& slot) {
        return slot.plugin == &renderer && !slot.values["mesh"];
    };
    const bool waits =
        first.is_kind && first.plugin == nullptr && std::ranges::any_of(record.slots, is_meshless);
    return waits ? nullptr : models.model(renderer.mesh, renderer.node);
}

bool draws_its_own_mesh(const MeshRenderer& renderer) {
    const EntityRecord& record = PluginState::record(renderer);
    return !record.has_geometry && !record.slots.front().is_kind;
}

bool may_change_unnoticed(const MeshRenderer& renderer) {
    return PluginState::has(renderer, PluginState::lent) || typeid(renderer) != typeid(MeshRenderer);
}

const Material& material_of(const ModelPart& part, ModelCache& models) {
    const Material* chosen = models.material(part.material_file).get();
    return chosen != nullptr ? *chosen : part.material;
}

const Material& material_of(const MeshRenderer& renderer, const ModelPart& part, ModelCache& models) {
    const auto replacement =
        std::ranges::find_if(renderer.replacements, [&](const MaterialReplacement& each) {
            return each.material && each.name == part.material.name;
        });
    const Material* chosen =
        models
            .material(replacement != renderer.replacements.end() ? replacement->material : renderer.material)
            .get();
    return chosen != nullptr && !part.material.is_placeholder ? *chosen : material_of(part, models);
}

std::vector<float> morph_weights_of(const MeshRenderer& renderer, const Model& model) {
    const std::shared_ptr<const ModelPose> animated = animated_pose(renderer, model);
    std::vector<float> weights = animated ? animated->weights : model.rest.weights;
    if (const auto* poses = weights.empty() ? nullptr : renderer.world().service<SkinPoses>()) {
        apply_weights(poses->morph_weights(renderer.entity()), model, weights);
    }
    apply_weights(renderer.morph_weights, model, weights);
    return weights;
}

std::shared_ptr<const ModelPose> moved_pose(const MeshRenderer& renderer, const Model& model) {
    const EntityRecord& record = PluginState::record(renderer);
    const bool follows_entities =
        model.only_node >= 0 &&
        (model.has_skin() || (model.follows_ancestors && is_under_stretch(record, model)));
    if (const EntityRecord* root = follows_entities ? model_root(record, model) : nullptr) {
        return std::make_shared<const ModelPose>(
            model.pose(pose_by_entities(record, *root, model), morph_weights_of(renderer, model)));
    }
    std::shared_ptr<const ModelPose> animated = animated_pose(renderer, model);
    if (model.morphs.empty()) {
        return animated;
    }
    const ModelPose& base = animated ? *animated : model.rest;
    std::vector<float> weights = morph_weights_of(renderer, model);
    return weights == base.weights
               ? animated
               : std::make_shared<const ModelPose>(model.pose(base.nodes, std::move(weights)));
}

std::shared_ptr<const ModelPose> pose_of(const MeshRenderer& renderer,
                                         const std::shared_ptr<const Model>& model) {
    const std::shared_ptr<const ModelPose> moved = moved_pose(renderer, *model);
    return moved ? moved : std::shared_ptr<const ModelPose>{model, &model->rest};
}

}  // namespace tenon
