#include "animation/rig.hpp"

#include <tenon/world.hpp>

#include <ranges>

namespace tenon {

TemporaryPose::TemporaryPose(Entity entity) : entity_(entity) {
    notice_changes();
}

void TemporaryPose::notice_changes() {
    const Transform& transform = entity_.read_transform();
    if (!written_ || written_->position != transform.position()) {
        own_.position = transform.position();
    }
    if (!written_ || written_->rotation != transform.rotation()) {
        own_.rotation = transform.rotation();
        own_angles_ = transform.euler_angles();
    }
    if (!written_ || written_->scale != transform.scale()) {
        own_.scale = transform.scale();
    }
}

void TemporaryPose::set(const NodePose& pose, bool playing) {
    if (!entity_) {
        return;
    }
    if (!written_ || !playing) {
        notice_changes();
    }
    Transform& transform = entity_.transform();
    transform.set_position(pose.position);
    transform.set_rotation(pose.rotation);
    transform.set_scale(pose.scale);
    written_ = pose;
}

void TemporaryPose::restore() {
    if (!entity_ || !written_) {
        return;
    }
    notice_changes();
    Transform& transform = entity_.transform();
    transform.set_position(own_.position);
    transform.set_scale(own_.scale);
    transform.set_euler_angles(own_angles_);  // So that the angles are shown as the user typed them.
    if (transform.rotation() != own_.rotation) {
        transform.set_rotation(own_.rotation);
    }
    written_.reset();
}

std::optional<RestPose> TemporaryPose::rest_pose() const {
    if (!entity_ || !written_) {
        return std::nullopt;
    }
    return RestPose{
        .entity = entity_, .position = own_.position, .rotation = own_.rotation, .scale = own_.scale};
}

void TemporaryPose::set_rest_pose(const RestPose& rest) {
    written_ =
        std::exchange(own_, {.position = rest.position, .rotation = rest.rotation, .scale = rest.scale});
    own_angles_ = to_euler_angles(rest.rotation);
}

Rig::Rig(Entity entity, std::shared_ptr<const Model> drawn, std::vector<ClipSource> sources)
    : entity_(entity), drawn_(std::move(drawn)), sources_(std::move(sources)) {
    if (drawn_) {
        for (const ModelNode& node : drawn_->nodes) {
            nodes_.emplace(node.name, nodes_.size());
        }
        for (const auto& [morph, weight] : std::views::zip(drawn_->morphs, drawn_->rest.weights)) {
            const auto node = static_cast<std::size_t>(morph.node);
            channel_indices_.try_emplace({node, morph.name}, channels_.size());
            channels_.push_back({.node = node, .rest = {.name = morph.name, .weight = weight}});
        }
    } else {
        for (Entity below = entity.next_below(entity); below; below = below.next_below(entity)) {
            if (nodes_.try_emplace(below.name(), entities_.size()).second) {
                entities_.emplace_back(below);
            }
        }
    }
    for (const auto& [model, alias] : sources_) {
        if (model->clips.size() == 1 && !alias.empty()) {
            bind(model->clips.front(), alias);
        }
        for (const Clip& clip : model->clips) {
            bind(clip, clip.name);
        }
    }
}

void Rig::bind(const Clip& clip, std::string name) {
    if (find_bound(name) != nullptr) {
        return;
    }
    BoundClip& bound = clips_.emplace_back(std::move(name), &clip);
    for (const Track& track : clip.tracks) {
        if (const auto node = nodes_.find(track.node); node != nodes_.end()) {
            bound.tracks.emplace_back(&track, node->second);
            bind_morphs(track, node->second, bound);
        }
    }
}

void Rig::bind_morphs(const Track& track, std::size_t node, BoundClip& bound) {
    for (const MorphTrack& morph : track.morphs) {
        if (!drawn_ && channel_indices_.try_emplace({node, morph.target}, channels_.size()).second) {
            channels_.push_back({.node = node, .rest = {.name = morph.target, .weight = morph.rest}});
        }
        if (const auto channel = channel_indices_.find({node, morph.target});
            channel != channel_indices_.end()) {
            bound.morphs.emplace_back(&morph, channel->second);
        }
    }
}

const Rig::BoundClip* Rig::find_bound(std::string_view name) const {
    const auto found = std::ranges::find(clips_, name, &BoundClip::name);
    return found != clips_.end() ? &*found : nullptr;
}

const Clip* Rig::find_clip(std::string_view name) const {
    const BoundClip* bound = find_bound(name);
    return bound != nullptr ? bound->clip : nullptr;
}

bool Rig::fits(std::string_view clip) const {
    const BoundClip* bound = find_bound(clip);
    return bound != nullptr && (!bound->tracks.empty() || bound->clip->tracks.empty());
}

std::vector<std::string> Rig::clip_names() const {
    return {std::from_range, std::views::transform(clips_, &BoundClip::name)};
}

Entity Rig::bone_entity(std::string_view name) const {
    const auto found = nodes_.find(std::string{name});
    return !drawn_ && found != nodes_.end() ? entities_[found->second].entity() : Entity{};
}

void Rig::sample(const WeightedClip& clip, Sample& sample, std::vector<bool>& moved) const {
    drawn_ ? sample.nodes.assign_range(std::views::transform(drawn_->nodes, &ModelNode::rest))
           : sample.nodes.assign_range(std::views::transform(entities_, &TemporaryPose::own));
    sample.weights.assign_range(
        std::views::transform(channels_, [](const MorphChannel& channel) { return channel.rest.weight; }));
    if (const BoundClip* bound = find_bound(clip.name)) {
        for (const auto& [track, node] : bound->tracks) {
            track->apply(clip.time, sample.nodes[node]);
            moved[node] = moved[node] || track->moves_node();
        }
        for (const auto& [track, channel] : bound->morphs) {
            sample.weights[channel] = track->at(clip.time);
        }
    }
}

void Rig::pose(std::span<const WeightedClip> clips, World& world) {
    Sample mixed;
    Sample next;
    std::vector<bool> moved(nodes_.size());
    sample(clips.front(), mixed, moved);
    float total = clips.front().weight;
    for (const WeightedClip& clip : clips.subspan(1)) {
        sample(clip, next, moved);
        total += clip.weight;
        const float share = total > 0 ? clip.weight / total : 1;
        for (const auto& [so_far, added] : std::views::zip(mixed.nodes, next.nodes)) {
            so_far = total > 0 ? blend(so_far, added, share) : added;
        }
        for (const auto& [so_far, added] : std::views::zip(mixed.weights, next.weights)) {
            so_far = glm::mix(so_far, added, share);
        }
    }
    if (drawn_) {
        world.skin_poses().set_pose(entity_, drawn_, drawn_->pose(mixed.nodes, std::move(mixed.weights)));
        return;
    }
    for (const auto& [entity, placed, is_moved] : std::views::zip(entities_, mixed.nodes, moved)) {
        is_moved ? entity.set(placed, world.playing()) : entity.restore();
    }
    morph_entities(mixed.weights, world.skin_poses());
}

/// Sets the entities' morph weights. With an empty `weights`, it only clears the weights that it set before.
void Rig::morph_entities(std::span<const float> weights, SkinPoses& poses) const {
    for (const MorphChannel& channel : channels_) {
        poses.clear_morph_weights(entities_[channel.node].entity());
    }
    for (const auto& [channel, weight] : std::views::zip(channels_, weights)) {
        poses.set_morph_weight(entities_[channel.node].entity(),
                               {.name = channel.rest.name, .weight = weight});
    }
}

void Rig::restore(SkinPoses& poses) {
    poses.clear_pose(entity_);
    if (!drawn_) {
        std::ranges::for_each(entities_, &TemporaryPose::restore);
        morph_entities({}, poses);
    }
}

}  // namespace tenon
