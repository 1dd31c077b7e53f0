#include "animation/rig.hpp"

#include "world/live_world.hpp"

#include <ranges>

namespace tenon {

BorrowedPose::BorrowedPose(Entity entity) : entity_(entity) {
    notice_changes();
}

void BorrowedPose::notice_changes() {
    const Transform& transform = entity_.transform();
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

void BorrowedPose::set(const NodePose& pose) {
    if (EntityRecord* record = EntityRecord::of(entity_)) {
        // In play, what on_late_update adds to a pose is for that frame alone.
        if (!written_ || !record->scene->world->playing()) {
            notice_changes();
        }
        record->set_position(pose.position);
        record->set_rotation(pose.rotation);
        record->set_scale(pose.scale);
        written_ = pose;
    }
}

void BorrowedPose::give_back() {
    if (EntityRecord* record = EntityRecord::of(entity_); record != nullptr && written_) {
        notice_changes();
        record->set_pose({.position = own_.position, .angles = own_angles_, .scale = own_.scale},
                         own_.rotation);
        written_.reset();
    }
}

Rig::Rig(Entity entity, std::shared_ptr<const Model> drawn, std::vector<ClipSource> sources)
    : drawn_(std::move(drawn)), sources_(std::move(sources)) {
    if (drawn_) {
        for (const ModelNode& node : drawn_->nodes) {
            nodes_.emplace(node.name, nodes_.size());
        }
    } else if (const EntityRecord* top = EntityRecord::of(entity)) {
        for (EntityRecord* record = top->first_child; record != nullptr; record = record->next_below(*top)) {
            if (nodes_.try_emplace(std::string{record->name.text()}, entities_.size()).second) {
                entities_.emplace_back(record->handle());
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

void Rig::sample(const WeightedClip& clip, std::vector<NodePose>& poses, std::vector<bool>& moved) const {
    drawn_ ? poses.assign_range(std::views::transform(drawn_->nodes, &ModelNode::rest))
           : poses.assign_range(std::views::transform(entities_, &BorrowedPose::own));
    if (const BoundClip* bound = find_bound(clip.name)) {
        for (const auto& [track, node] : bound->tracks) {
            track->apply(clip.time, poses[node]);
            moved[node] = true;
        }
    }
}

std::shared_ptr<const ModelPose> Rig::pose(std::span<const WeightedClip> clips) {
    std::vector<NodePose> mixed;
    std::vector<NodePose> next;
    std::vector<bool> moved(nodes_.size());
    sample(clips.front(), mixed, moved);
    float total = clips.front().weight;
    for (const WeightedClip& clip : clips.subspan(1)) {
        sample(clip, next, moved);
        total += clip.weight;
        for (const auto& [so_far, added] : std::views::zip(mixed, next)) {
            so_far = total > 0 ? blend(so_far, added, clip.weight / total) : added;
        }
    }
    for (const auto& [entity, placed, is_moved] : std::views::zip(entities_, mixed, moved)) {
        is_moved ? entity.set(placed) : entity.give_back();
    }
    return drawn_ ? std::make_shared<const ModelPose>(drawn_->pose(mixed)) : nullptr;
}

void Rig::give_back() {
    std::ranges::for_each(entities_, &BorrowedPose::give_back);
}

}  // namespace tenon
