#include "animation/rig.hpp"

#include <tenon/content.hpp>
#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the model whose skinned nodes the entities draw, as in a model that was placed as a prefab, or
/// null.
std::shared_ptr<const Model> skinned_model_of(std::span<const TemporaryPose> entities,
                                              WorldContent& content) {
    for (const TemporaryPose& each : entities) {
        const auto* renderer = each.entity().read<MeshRenderer>();
        const auto part =
            renderer != nullptr && !renderer->node.empty() ? content.drawn_model(*renderer) : nullptr;
        if (part && part->has_skin()) {
            return content.model(renderer->mesh);
        }
    }
    return nullptr;
}

bool is_same_pose(const NodePose& one, const NodePose& other) {
    return one.position == other.position && one.rotation == other.rotation && one.scale == other.scale;
}

}  // namespace

Rig::Rig(Entity entity, std::shared_ptr<BoneSet> bones, std::vector<ClipSource> sources)
    : drawn_(bones->model()), bones_(std::move(bones)), sources_(std::move(sources)) {
    make_pose(entity);
}

Rig::Rig(Entity entity, WorldContent& content, const BoneMap& bone_map, std::vector<ClipSource> sources)
    : sources_(std::move(sources)) {
    std::vector<ModelNode> nodes;
    std::unordered_map<Entity, int> indices{{entity, -1}};
    for (Entity below = entity.next_below(entity); below; below = below.next_below(entity)) {
        indices.emplace(below, nodes.size());
        nodes.push_back({.name = below.name(),
                         .parent = indices.at(below.parent()),
                         .rest = entities_.emplace_back(below).own()});
    }
    const std::shared_ptr<const Model> model = skinned_model_of(entities_, content);
    for (ModelNode& node : nodes) {  // In a loaded game, the entities are no longer in their rest pose.
        if (const std::optional<std::size_t> own = model ? model->find_node(node.name) : std::nullopt) {
            node.rest = model->nodes[*own].rest;
        }
    }
    bones_ = std::make_shared<BoneSet>(std::move(nodes), model, bone_map);
    for (const ClipSource& source : sources_) {
        bones_->add_morphs_of(*source.model);
    }
    make_pose(entity);
}

void Rig::make_pose(Entity entity) {
    pose_ = {.entity = entity,
             .skeleton = bones_,
             .rest = {.bones = {std::from_range, std::views::transform(bones_->bones(), &ModelNode::rest)},
                      .morph_weights = {std::from_range,
                                        std::views::transform(bones_->morphs(), &MorphWeight::weight)}}};
    reset_pose();
}

const SkeletonClip* Rig::find_clip(std::string_view name) {
    if (const auto used = used_clips_.find(name); used != used_clips_.end()) {
        return used->second;
    }
    for (const auto& [model, alias] : std::span{sources_}.first(name.empty() ? 0 : sources_.size())) {
        const bool is_alias = model->clips.size() == 1 && alias == name;
        const auto clip =
            is_alias ? model->clips.begin() : std::ranges::find(model->clips, name, &Clip::name);
        if (clip != model->clips.end()) {
            return used_clips_.emplace(name, &bones_->bind(model, *clip)).first->second;
        }
    }
    return nullptr;
}

std::vector<std::string> Rig::clip_names() const {
    std::vector<std::string> names;
    const auto add = [&names](const std::string& name) {
        if (!name.empty() && !std::ranges::contains(names, name)) {
            names.push_back(name);
        }
    };
    for (const auto& [model, alias] : sources_) {
        add(model->clips.size() == 1 ? alias : "");
        std::ranges::for_each(model->clips, add, &Clip::name);
    }
    return names;
}

Entity Rig::bone_entity(std::string_view name) const {
    const std::optional<std::size_t> bone = drawn_ ? std::nullopt : bones_->find(name);
    return bone ? entities_[*bone].entity() : Entity{};
}

void Rig::reset_pose() {
    for (const auto& [rest, entity] : std::views::zip(pose_.rest.bones, entities_)) {
        rest = entity.own();
    }
    pose_.local = pose_.rest;
    pose_.played.clear();
    pose_.events.clear();
}

void Rig::show_pose(World& world) {
    LocalPose& local = pose_.local;
    if (local.bones.size() != pose_.rest.bones.size() ||
        local.morph_weights.size() != pose_.rest.morph_weights.size()) {
        local = pose_.rest;  // A pose modifier has broken it.
    }
    if (drawn_) {
        world.skin_poses().set_pose(pose_.entity, drawn_, drawn_->pose(local.bones, local.morph_weights));
        return;
    }
    // Other code may move the entities that neither a clip nor a modifier does.
    std::vector<bool> is_animated(entities_.size());
    for (const PlayedClip& played : pose_.played) {
        std::ranges::for_each(played.clip->bones(), [&](std::size_t bone) { is_animated[bone] = true; });
    }
    for (std::size_t bone = 0; bone < entities_.size(); ++bone) {
        is_animated[bone] || !is_same_pose(local.bones[bone], pose_.rest.bones[bone])
            ? entities_[bone].set(local.bones[bone], world.playing())
            : entities_[bone].restore();
    }
    morph_entities(local.morph_weights, world.skin_poses());
}

/// Sets the entities' morph weights. With an empty `weights`, it only clears the weights that it set before.
void Rig::morph_entities(std::span<const float> weights, SkinPoses& poses) const {
    for (const std::size_t bone : bones_->morph_bones()) {
        poses.clear_morph_weights(entities_[bone].entity());
    }
    for (const auto& [bone, rest, weight] :
         std::views::zip(bones_->morph_bones(), bones_->morphs(), weights)) {
        poses.set_morph_weight(entities_[bone].entity(), {.name = rest.name, .weight = weight});
    }
}

void Rig::restore(SkinPoses& poses) {
    poses.clear_pose(pose_.entity);
    if (!drawn_) {
        std::ranges::for_each(entities_, &TemporaryPose::restore);
        morph_entities({}, poses);
    }
}

}  // namespace tenon
