#include "world/drawn_mesh.hpp"

#include "assets/models/model_cache.hpp"
#include "world/generated_geometry.hpp"
#include "world/live_world.hpp"

namespace tenon {
namespace {

/// The entity that stands for the model, above that of one of its nodes. Null if the hierarchy is not as
/// deep.
const EntityRecord* model_root(const EntityRecord& own, const Model& model) {
    const EntityRecord* root = &own;
    for (int node = model.only_node; node >= 0 && root != nullptr;
         node = model.nodes[static_cast<std::size_t>(node)].parent) {
        root = root->parent;
    }
    return root != nullptr && !root->is_scene_root() ? root : nullptr;
}

ModelPose pose_by_entities(const EntityRecord& own, const EntityRecord& root, const Model& model) {
    std::unordered_map<std::string_view, const EntityRecord*> by_name;
    for (const EntityRecord* record = root.first_child; record != nullptr;
         record = record->next_below(root)) {
        by_name.try_emplace(record->name.text(), record);
    }
    const Mat4 into_own = glm::inverse(own.world_matrix());
    std::vector<Mat4> matrices;
    matrices.reserve(model.nodes.size());
    for (const ModelNode& node : model.nodes) {
        const auto bone = by_name.find(node.name);
        matrices.push_back(bone != by_name.end()
                               ? into_own * bone->second->world_matrix()
                               : (node.parent < 0 ? into_own * root.world_matrix()
                                                  : matrices[static_cast<std::size_t>(node.parent)]) *
                                     node.rest.matrix());
    }
    return model.pose(std::move(matrices));
}

}  // namespace

std::shared_ptr<const Model> model_of(const MeshRenderer& renderer, ModelCache& models) {
    const EntityRecord& record = PluginState::record(renderer);
    if (const Model* generated = generated_model(record)) {
        return generated->parts.empty() ? nullptr : PluginState::geometry(*record.kind());
    }
    // While a kind's code is missing, the renderer that was for its geometry should not draw the default
    // cube.
    const Slot& first = record.slots.front();
    const auto is_meshless = [&](const Slot& slot) {
        return slot.plugin == &renderer && !slot.values["mesh"];
    };
    const bool waits =
        first.is_kind && first.plugin == nullptr && std::ranges::any_of(record.slots, is_meshless);
    return waits ? nullptr : models.model(renderer.mesh, renderer.node);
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
    return chosen != nullptr && !part.material.is_placeholder ? *chosen : part.material;
}

std::shared_ptr<const ModelPose> moved_pose(const MeshRenderer& renderer, const Model& model) {
    const EntityRecord& record = PluginState::record(renderer);
    if (model.only_node >= 0) {
        const EntityRecord* root = model.has_skin() ? model_root(record, model) : nullptr;
        return root != nullptr ? std::make_shared<const ModelPose>(pose_by_entities(record, *root, model))
                               : nullptr;
    }
    const auto* poses =
        record.slots.size() > 1 && !model.nodes.empty() ? renderer.world().service<ModelPoses>() : nullptr;
    if (poses == nullptr) {
        return nullptr;
    }
    const auto found = poses->by_entity.find(renderer.entity());
    return found != poses->by_entity.end() && found->second.model.get() == &model ? found->second.pose
                                                                                  : nullptr;
}

std::shared_ptr<const ModelPose> pose_of(const MeshRenderer& renderer,
                                         const std::shared_ptr<const Model>& model) {
    const std::shared_ptr<const ModelPose> moved = moved_pose(renderer, *model);
    return moved ? moved : std::shared_ptr<const ModelPose>{model, &model->rest};
}

}  // namespace tenon
