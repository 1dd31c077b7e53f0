#include "graph/graph_player.hpp"

#include "character_entity.hpp"
#include "graph/blend_space.hpp"
#include "graph/graph_check.hpp"
#include "graph/timed_events.hpp"

#include <tenon/content.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::characters {
namespace {

bool holds(const GraphCondition& condition, float value) {
    switch (condition.test) {
    case GraphCondition::Test::is_set:
        return value != 0;
    case GraphCondition::Test::is_not_set:
        return value == 0;
    case GraphCondition::Test::greater:
        return value > condition.value;
    case GraphCondition::Test::less:
        return value < condition.value;
    case GraphCondition::Test::equal:
        return value == condition.value;
    default:
        return value != condition.value;
    }
}

bool is_trigger(const AnimationGraph& graph, const GraphCondition& condition) {
    const auto found = graph.parameters.find(condition.parameter);
    return found != graph.parameters.end() && found->second.type == GraphParameter::Type::trigger;
}

bool has_reached(std::optional<float> exit_time, const GraphState& state, const ActiveState& active) {
    constexpr double rounding = 1e-5;
    if (!exit_time) {
        return true;
    }
    const double moment = *exit_time - rounding;
    if (state.loop && *exit_time < 1) {
        return active.cycles >= moment &&
               std::floor(active.cycles - moment) > std::floor(active.cycles_before - moment);
    }
    return active.cycles >= moment;
}

/// Moves weight from the states that are fading out to the current one.
void continue_fade(ActiveLayer& layer, float seconds) {
    const float kept = layer.fade_left > seconds ? 1 - (seconds / layer.fade_left) : 0;
    layer.fade_left *= kept;
    ActiveState& current = layer.states.back();
    current.weight = 1;
    for (ActiveState& old : std::span{layer.states}.first(layer.states.size() - 1)) {
        old.weight = old.weight * kept < 1e-4F ? -1 : old.weight * kept;
        current.weight -= std::max(old.weight, 0.0F);
    }
    current.weight = std::max(current.weight, 0.0F);
    std::erase_if(layer.states, [](const ActiveState& each) { return each.weight < 0; });
    if (layer.states.size() == 1) {
        layer.transition.clear();
    }
}

float factor_of(const AnimationController& controller, const AnimationGraph& graph,
                const std::string& parameter) {
    return parameter.empty() ? 1 : controller.parameter_in(graph, parameter);
}

}  // namespace

const BoundGraph& GraphPlayer::bound(const AnimationController& controller, const AnimationGraph& graph,
                                     const SkeletonPose& pose) {
    WorldContent& content = controller.world().content();
    if (std::exchange(content_revision_, content.revision()) != content.revision()) {
        bindings_.clear();
    }
    const std::pair<const AnimationGraph*, const Skeleton*> key{&graph, pose.skeleton.get()};
    if (const auto known = bindings_.find(key);
        known != bindings_.end() && !known->second.skeleton.expired()) {
        return known->second.graph;
    }
    if (bindings_.size() > size_for_tidying_) {
        std::erase_if(bindings_, [](const auto& each) { return each.second.skeleton.expired(); });
        size_for_tidying_ = 2 * bindings_.size();
    }
    const ClipFiles files{graph, [&](const AssetRef& file) { return content.model(file); }};
    const BoundGraph& made =
        bindings_.insert_or_assign(key, Binding{pose.skeleton, {graph, files, pose}}).first->second.graph;
    std::vector<std::string> problems = made.problems;
    for (const GraphProblem& problem : problems_of(graph, files)) {
        if (problem.severity == Severity::error) {
            problems.push_back(problem.text());
        }
    }
    for (const std::string& problem : problems) {
        if (const std::string message = concat("in ", quote(controller.graph.path), ", ", problem);
            reported_.insert(message).second) {
            controller.log_error(message);
        }
    }
    return made;
}

void GraphPlayer::enter(AnimationController& controller, const std::string& layer, const std::string& state,
                        float fade) {
    ActiveLayer& active = controller.layers[layer];
    entered_.push_back(
        {controller.entity(), {layer, state, active.states.empty() ? "" : active.states.back().name}});
    active.fade_left = fade > 0 && !active.states.empty() ? fade : 0;
    active.transition.clear();
    active.states.resize(active.fade_left > 0 ? active.states.size() : 0);
    active.states.push_back({.name = state, .weight = active.states.empty() ? 1.0F : 0.0F});
}

void GraphPlayer::add_events(Entity entity, const BoundLayer& layer, const std::string& state,
                             const Playback& cycle, SkeletonPose& pose) {
    for (const TimedEvent* event : passed_events(layer.states.at(state).state->events, cycle)) {
        pose.events.push_back({.clip = state, .time = event->time, .name = event->name});
        passed_.emplace_back(entity, pose.events.back());
    }
}

void GraphPlayer::send_events(const World& world) {
    for (const auto& [entity, event] : std::exchange(entered_, {})) {
        const Entity character = character_of(entity, world);
        entity.send(event);
        if (character != entity) {
            character.send(event);
        }
    }
    for (const auto& [entity, event] : std::exchange(passed_, {})) {
        if (const Entity character = character_of(entity, world); character != entity) {
            send_clip_event(character, event);
        }
    }
}

void GraphPlayer::follow_transitions(AnimationController& controller, const AnimationGraph& graph,
                                     const BoundLayer& layer, ActiveLayer& active) {
    const ActiveState& current = active.states.back();
    const BoundState& state = layer.states.at(current.name);
    const auto is_met = [&](const GraphCondition& each) {
        return holds(each, controller.parameter_in(graph, each.parameter));
    };
    const auto uses_trigger = [&](const GraphCondition& each) { return is_trigger(graph, each); };
    for (const auto* entry : state.transitions) {
        const GraphTransition& transition = entry->second;
        if (!has_reached(transition.exit_time, *state.state, current) ||
            !std::ranges::all_of(transition.conditions, is_met)) {
            continue;
        }
        // Without a trigger, a transition from any state would start its own target again in each frame.
        if (transition.from.empty() && transition.to == current.name &&
            std::ranges::none_of(transition.conditions, uses_trigger)) {
            continue;
        }
        for (const GraphCondition& condition : std::views::filter(transition.conditions, uses_trigger)) {
            used_triggers_.push_back(&condition.parameter);
        }
        enter(controller, *layer.name, transition.to, transition.duration);
        active.transition = entry->first;
        return;
    }
}

Playback GraphPlayer::advance(const AnimationController& controller, const AnimationGraph& graph,
                              const BoundState& state, ActiveState& active, float seconds, bool is_current) {
    const GraphState& values = *state.state;
    const bool blends = values.type != GraphState::Type::clip;
    weigh_clips(values,
                blends ? Vec2{controller.parameter_in(graph, values.parameter_x),
                              controller.parameter_in(graph, values.parameter_y)}
                       : Vec2{0},
                weights_);
    float duration = 0;
    for (const auto& [bound, weight] : std::views::zip(state.clips, weights_)) {
        duration += bound.clip != nullptr ? bound.clip->duration() * weight : 0;
    }
    const float step = seconds * values.speed * factor_of(controller, graph, values.speed_parameter) /
                       (duration > 0 ? duration : 1);
    const bool at_start = active.cycles_before < 0;
    const Playback cycle{.from = at_start && step < 0 ? 1 : active.phase,
                         .step = step,
                         .duration = 1,
                         .loops = values.loop,
                         .at_start = at_start};
    if (step != 0) {
        active.phase = cycle.to();
        active.cycles_before = std::exchange(active.cycles, active.cycles + std::abs(step));
    }
    const auto heaviest = static_cast<std::size_t>(std::ranges::max_element(weights_) - weights_.begin());
    for (std::size_t index = 0; index < weights_.size(); ++index) {
        const BoundClip& bound = state.clips[index];
        if (bound.clip != nullptr && weights_[index] > 0) {
            const float length = bound.clip->duration();
            samples_.push_back(
                {.bound = &bound,
                 .playback = {cycle.from * length, step * length, length, values.loop, at_start},
                 .weight = weights_[index] * active.weight,
                 .sends_events = is_current && index == heaviest});
        }
    }
    return cycle;
}

void GraphPlayer::replace_pose(SkeletonPose& pose, const BoundLayer& layer, float weight) {
    float total = 0;
    for (const Sample& sample : samples_) {
        LocalPose& result = total > 0 ? sampled_ : mixed_;
        result = pose.local;
        sample.bound->clip->apply(sample.playback.to(), result);
        total += sample.weight;
        if (&result == &sampled_) {
            mixed_.blend(sampled_, sample.weight / total);
        }
    }
    // A state without clips leaves its share to the layers below.
    if (total > 0) {
        pose.local.blend(mixed_, total > 0.9999F ? weight : total * weight, layer.mask);
    }
    const float on_root = weight * (layer.mask.empty() ? 1 : layer.mask[pose.skeleton->root()]);
    for (PlayedClip& below : pose.played) {
        below.root_weight *= 1 - (total * on_root);
    }
    for (const Sample& sample : samples_) {
        pose.played.push_back({sample.bound->clip, sample.bound->name, sample.playback,
                               sample.weight * on_root, sample.sends_events});
    }
}

void GraphPlayer::add_to_pose(SkeletonPose& pose, const BoundLayer& layer, float weight) {
    for (const Sample& sample : samples_) {
        sampled_ = sample.bound->reference;
        sample.bound->clip->apply(sample.playback.to(), sampled_);
        pose.local.add(sampled_, sample.bound->reference, sample.weight * weight, layer.mask);
        pose.played.push_back(
            {sample.bound->clip, sample.bound->name, sample.playback, 0, sample.sends_events});
    }
}

void GraphPlayer::animate(AnimationController& controller, SkeletonPose& pose, float seconds) {
    const AnimationGraph& graph = *controller.graph;
    if (controller.layers.empty()) {  // It is starting, and set_number() reports each name that is wrong.
        for (const auto& [name, value] : auto{controller.parameters}) {
            controller.set_number(name, value);
        }
    }
    for (const BoundLayer& layer : bound(controller, graph, pose).layers) {
        ActiveLayer& active = controller.layers[*layer.name];
        std::erase_if(active.states,
                      [&](const ActiveState& each) { return !layer.states.contains(each.name); });
        if (active.states.empty() && !layer.states.contains(layer.layer->start)) {
            continue;
        }
        if (active.states.empty()) {
            enter(controller, *layer.name, layer.layer->start, 0);
        }
        if (seconds > 0) {
            follow_transitions(controller, graph, layer, active);
        }
        continue_fade(active, seconds);
        const float weight =
            std::min(layer.layer->weight * factor_of(controller, graph, layer.layer->weight_parameter), 1.0F);
        samples_.clear();
        Playback cycle;
        for (ActiveState& each : active.states) {
            cycle = advance(controller, graph, layer.states.at(each.name), each, seconds,
                            &each == &active.states.back());
        }
        if (weight > 0 && !pose.local.bones.empty()) {
            layer.layer->blend == GraphLayer::Blend::additive ? add_to_pose(pose, layer, weight)
                                                              : replace_pose(pose, layer, weight);
            add_events(controller.entity(), layer, active.states.back().name, cycle, pose);
        }
    }
    // The triggers are cleared last, so that one can start a transition in several layers.
    for (const std::string* trigger : used_triggers_) {
        controller.parameters.insert_or_assign(*trigger, 0.0F);
    }
    used_triggers_.clear();
}

}  // namespace tenon::characters
