#include "animation/clips/bone_set.hpp"

#include "animation/clips/retargeting.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {

namespace {

/// Returns a name without its case and its namespace, in which exporters differ: "mixamorig1:Hips" is "hips".
std::string bare_name(std::string_view name) {
    return lower_case(name.substr(name.rfind(':') + 1));
}

}  // namespace

BoneSet::BoneSet(std::vector<ModelNode> bones, std::shared_ptr<const Model> model, BoneMap bone_map)
    : bones_(std::move(bones)), model_(std::move(model)), bone_map_(std::move(bone_map)) {
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
        by_name_.try_emplace(bones_[bone].name, bone);
    }
    if (!model_) {
        return;
    }
    const auto bone_of = [this](int node) {
        return BoneSet::find(model_->nodes[static_cast<std::size_t>(node)].name);
    };
    for (const auto& [morph, weight] : std::views::zip(model_->morphs, model_->rest.weights)) {
        add_morph(bone_of(morph.node), {.name = morph.name, .weight = weight});
    }
    std::size_t topmost = bones_.size();
    for (const SkinJoint& joint :
         model_->parts | std::views::transform(&ModelPart::joints) | std::views::join) {
        topmost = std::min(topmost, bone_of(joint.node).value_or(topmost));
    }
    root_ = topmost < bones_.size() ? topmost : 0;
    // A root bone often has no vertices of its own.
    for (int above = bones_.empty() ? -1 : bones_[root_].parent; above >= 0;) {
        const ModelNode& node = bones_[static_cast<std::size_t>(above)];
        const auto animates_it = [&node](const Clip& clip) {
            return std::ranges::contains(clip.tracks, node.name, &Track::node);
        };
        if (lower_case(node.name).ends_with("root") || std::ranges::any_of(model_->clips, animates_it)) {
            root_ = static_cast<std::size_t>(above);
        }
        above = node.parent;
    }
}

std::optional<std::size_t> BoneSet::find(std::string_view bone) const {
    const auto found = by_name_.find(bone);
    return found != by_name_.end() ? std::optional{found->second} : std::nullopt;
}

std::optional<std::size_t> BoneSet::driven_by(const std::string& node) const {
    const auto mapped = bone_map_.find(node);
    const std::optional<std::size_t> bone = find(mapped != bone_map_.end() ? mapped->second : node);
    if (bone || mapped != bone_map_.end() || !model_ || !model_->has_skin()) {
        return bone;
    }
    const auto alike = std::ranges::find(bones_, bare_name(node),
                                         [](const ModelNode& each) { return bare_name(each.name); });
    return alike != bones_.end() ? std::optional<std::size_t>{alike - bones_.begin()} : std::nullopt;
}

void BoneSet::add_morph(std::optional<std::size_t> bone, MorphWeight rest) {
    if (bone && morph_indices_.try_emplace({*bone, rest.name}, morphs_.size()).second) {
        morphs_.push_back(std::move(rest));
        morph_bones_.push_back(*bone);
    }
}

void BoneSet::add_morphs_of(const Model& source) {
    for (const Track& track : source.clips | std::views::transform(&Clip::tracks) | std::views::join) {
        for (const MorphTrack& morph : track.morphs) {
            add_morph(driven_by(track.node), {.name = morph.target, .weight = morph.rest});
        }
    }
}

std::map<std::size_t, Track> BoneSet::retargeted(const Model& source, const Clip& clip) const {
    if (!model_ || model_.get() == &source || !model_->has_skin()) {
        return {};
    }
    BoneMatches matches;
    for (std::size_t node = 0; node < source.nodes.size(); ++node) {
        // What is above the skeleton, and the meshes beside it, only hold a file's units and axes.
        if (const std::optional<std::size_t> bone = driven_by(source.nodes[node].name);
            bone && is_in_skeleton(*bone)) {
            matches.emplace(node, *bone);
        }
    }
    const bool is_mapped = std::ranges::any_of(
        clip.tracks, [this](const Track& track) { return bone_map_.contains(track.node); });
    return is_mapped || needs_retargeting(source, clip, bones_, matches)
               ? retarget(source, clip, bones_, matches)
               : std::map<std::size_t, Track>{};
}

bool BoneSet::is_in_skeleton(std::size_t bone) const {
    while (bone != root_ && bones_[bone].parent >= 0) {
        bone = static_cast<std::size_t>(bones_[bone].parent);
    }
    return bone == root_;
}

const SkeletonClip& BoneSet::bind(const std::shared_ptr<const Model>& source, const Clip& clip) {
    if (const auto known = clips_.find(&clip); known != clips_.end()) {
        return known->second.packed;
    }
    PackedClip packed{clip.duration, !clip.tracks.empty()};
    const std::map<std::size_t, Track> converted = retargeted(*source, clip);
    for (const auto& [bone, track] : converted) {
        packed.add(bone, track);
    }
    for (const Track& track : clip.tracks) {
        const std::optional<std::size_t> bone = driven_by(track.node);
        if (!bone) {
            continue;
        }
        if (converted.empty()) {
            packed.add(*bone, track);
        }
        for (const MorphTrack& morph : track.morphs) {
            if (const auto index = morph_indices_.find({*bone, morph.target});
                index != morph_indices_.end()) {
                packed.add_morph(index->second, morph);
            }
        }
    }
    return clips_.try_emplace(&clip, source, std::move(packed)).first->second.packed;
}

}  // namespace tenon
