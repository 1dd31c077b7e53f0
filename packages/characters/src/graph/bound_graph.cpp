#include "graph/bound_graph.hpp"

#include "graph/blend_space.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::characters {

BoundGraph::BoundGraph(const AnimationGraph& graph, const ClipFiles& files, const SkeletonPose& pose) {
    for (const auto& [name, layer] : graph.layers) {
        BoundLayer& bound = layers.emplace_back(&name, &layer, mask_of(layer, *pose.skeleton));
        for (const auto& [key, state] : layer.states) {
            BoundState& own = bound.states[key] = {&state};
            for (const std::string_view clip : clips_of(state)) {
                own.clips.push_back(bind_clip(clip, layer, files, pose));
            }
            for (const auto& each : layer.transitions) {
                if ((each.second.from.empty() || each.second.from == key) &&
                    layer.states.contains(each.second.to)) {
                    own.transitions.push_back(&each);
                }
            }
            std::ranges::stable_sort(own.transitions, std::greater{}, [](const auto* each) {
                return std::pair{each->second.priority, each->second.from.empty()};
            });
        }
    }
    std::ranges::stable_sort(layers, {}, [](const BoundLayer& each) { return each.layer->order; });
}

std::vector<float> BoundGraph::mask_of(const GraphLayer& layer, const Skeleton& skeleton) {
    std::vector<float> mask;
    if (layer.mask.empty()) {
        return mask;
    }
    for (const std::string& bone : std::views::keys(layer.mask)) {
        if (!skeleton.find(bone)) {
            problems.push_back(
                concat("a mask names the bone ", quote(bone), ", which this skeleton does not have"));
        }
    }
    for (const ModelNode& bone : skeleton.bones()) {
        const auto own = layer.mask.find(bone.name);
        const float inherited = bone.parent >= 0 ? mask[static_cast<std::size_t>(bone.parent)] : 0;
        mask.push_back(own != layer.mask.end() ? std::clamp(own->second, 0.0F, 1.0F) : inherited);
    }
    for (const std::size_t bone : skeleton.morph_bones()) {
        mask.push_back(float{mask[bone]});
    }
    return mask;
}

BoundClip BoundGraph::bind_clip(std::string_view name, const GraphLayer& layer, const ClipFiles& files,
                                const SkeletonPose& pose) {
    const auto fitted = [&](std::string_view wanted) {
        const ClipFiles::Entry* entry = files.find(wanted);
        return entry != nullptr ? &pose.skeleton->bind(entry->model, *entry->clip) : nullptr;
    };
    BoundClip bound{.name = name, .clip = fitted(name)};
    if (bound.clip != nullptr && !bound.clip->fits()) {
        problems.push_back(concat(
            "the clip ", quote(name),
            " animates nothing here, because none of its bones has a match; "
            "put the controller on the entity that draws the model, or fill in the Animator's bone_map"));
    }
    if (bound.clip != nullptr && layer.blend == GraphLayer::Blend::additive) {
        const SkeletonClip* reference = fitted(layer.reference_clip);
        bound.reference = pose.rest;
        (reference != nullptr ? reference : bound.clip)->apply(0, bound.reference);
    }
    return bound;
}

}  // namespace tenon::characters
