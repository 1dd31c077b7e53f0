#include "world/systems/services.hpp"

#include <tenon/skin_poses.hpp>

#include <algorithm>

namespace tenon {

SkinPoses& World::skin_poses() const {
    return required_service<SkinPoses>(*this);
}

void SkinPoses::set_pose(Entity entity, std::shared_ptr<const Model> model, ModelPose pose) {
    if (!model || pose.nodes.size() != model->nodes.size() || pose.weights.size() != model->morphs.size()) {
        throw std::invalid_argument{
            "set_pose needs a model, and a pose that Model::pose() made from that model"};
    }
    poses_[entity] = {.model = std::move(model), .pose = std::make_shared<const ModelPose>(std::move(pose))};
}

std::shared_ptr<const ModelPose> SkinPoses::pose(Entity entity, const Model& model) const {
    const auto found = poses_.find(entity);
    return found != poses_.end() && found->second.model.get() == &model ? found->second.pose : nullptr;
}

void SkinPoses::set_morph_weight(Entity entity, MorphWeight weight) {
    std::vector<MorphWeight>& weights = weights_[entity];
    if (const auto known = std::ranges::find(weights, weight.name, &MorphWeight::name);
        known != weights.end()) {
        known->weight = weight.weight;
    } else {
        weights.push_back(std::move(weight));
    }
}

std::span<const MorphWeight> SkinPoses::morph_weights(Entity entity) const {
    const auto found = weights_.find(entity);
    return found != weights_.end() ? found->second : std::span<const MorphWeight>{};
}

void SkinPoses::forget_destroyed() {
    const auto is_destroyed = [](const auto& entry) { return !entry.first; };
    std::erase_if(poses_, is_destroyed);
    std::erase_if(weights_, is_destroyed);
}

}  // namespace tenon
