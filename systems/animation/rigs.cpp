#include "animation/rigs.hpp"

#include <tenon/content.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {

std::shared_ptr<const Model> Rigs::whole_model_of(Entity entity) const {
    const auto* renderer = entity.read<MeshRenderer>();
    const std::shared_ptr<const Model> model =
        renderer != nullptr && renderer->node.empty() ? world_->content().drawn_model(*renderer) : nullptr;
    return model && !model->nodes.empty() ? model : nullptr;
}

std::shared_ptr<BoneSet> Rigs::bones_of(const std::shared_ptr<const Model>& model, const BoneMap& bone_map) {
    std::erase_if(shared_bones_, [](const std::weak_ptr<BoneSet>& each) { return each.expired(); });
    for (const std::weak_ptr<BoneSet>& each : shared_bones_) {
        if (std::shared_ptr<BoneSet> bones = each.lock();
            bones->model() == model && bones->bone_map() == bone_map) {
            return bones;
        }
    }
    auto bones = std::make_shared<BoneSet>(model->nodes, model, bone_map);
    shared_bones_.push_back(bones);
    return bones;
}

const std::shared_ptr<Rig>& Rigs::of(const Animator& animator, bool is_previewing) {
    const Entity entity = animator.entity();
    WorldContent& content = world_->content();
    const auto* renderer = entity.read<MeshRenderer>();
    const MeshRef* mesh = renderer != nullptr && renderer->node.empty() ? &renderer->mesh : nullptr;
    Entry& entry = entries_[entity];
    if (entry.rig && world_->playing() && entry.content_revision == content.revision() &&
        (mesh != nullptr ? entry.mesh == *mesh : !entry.mesh) && entry.clip_files == animator.clip_files &&
        entry.bone_map == animator.bone_map) {
        return entry.rig;
    }

    const std::shared_ptr<const Model> drawn = whole_model_of(entity);
    std::vector<ClipSource> sources;
    if (drawn && mesh != nullptr) {
        sources.push_back({.model = drawn, .alias = std::filesystem::path{mesh->model.path}.stem()});
    }
    for (const ModelRef& file : animator.clip_files) {
        if (std::shared_ptr<const Model> model = content.model(file)) {
            sources.push_back({.model = std::move(model), .alias = std::filesystem::path{file.path}.stem()});
        }
    }
    std::shared_ptr<Rig> rig = entry.rig;
    if (!rig || !rig->is_for(drawn, animator.bone_map, sources) || !(world_->playing() || is_previewing)) {
        if (rig) {
            rig->restore(world_->skin_poses());
        }
        rig = drawn ? std::make_shared<Rig>(entity, bones_of(drawn, animator.bone_map), std::move(sources))
                    : std::make_shared<Rig>(entity, content, animator.bone_map, std::move(sources));
    }
    entry = {.rig = std::move(rig),
             .content_revision = content.revision(),
             .mesh = mesh != nullptr ? std::optional{*mesh} : std::nullopt,
             .clip_files = animator.clip_files,
             .bone_map = animator.bone_map};
    return entry.rig;
}

Rig* Rigs::find(Entity entity) const {
    const auto found = entries_.find(entity);
    return found != entries_.end() ? found->second.rig.get() : nullptr;
}

void Rigs::remove(Entity entity) {
    if (auto known = entries_.extract(entity); known && known.mapped().rig) {
        known.mapped().rig->restore(world_->skin_poses());
    }
}

void Rigs::remove_all() {
    while (!entries_.empty()) {
        remove(entries_.begin()->first);
    }
}

void Rigs::remove_unused() {
    std::vector<Entity> gone{std::from_range, std::views::keys(entries_)};
    std::erase_if(gone, &Entity::has<Animator>);
    std::ranges::for_each(gone, [this](Entity entity) { remove(entity); });
}

std::vector<RestPose> Rigs::rest_poses() const {
    std::vector<RestPose> poses;
    for (const Entry& entry : std::views::values(entries_)) {
        for (const TemporaryPose& posed : entry.rig->entities()) {
            if (const std::optional<RestPose> pose = posed.rest_pose()) {
                poses.push_back(*pose);
            }
        }
    }
    std::ranges::sort(poses, {}, [](const RestPose& pose) { return pose.entity->id(); });
    return poses;
}

}  // namespace tenon
