#include "graph/graph_edits.hpp"

#include "shared/canvas_style.hpp"

#include <algorithm>

namespace tenon::characters {
namespace {

bool rename_key(auto& map, const std::string& from, const std::string& to) {
    if (to.empty() || map.contains(to) || !map.contains(from)) {
        return false;
    }
    auto entry = map.extract(from);
    entry.key() = to;
    map.insert(std::move(entry));
    return true;
}

std::string automatic_key(const GraphTransition& transition) {
    return concat(transition.from.empty() ? "Any State" : transition.from, " to ", transition.to);
}

}  // namespace

std::string add_state(GraphLayer& layer, const Vec2& position) {
    std::string name = unused_key(layer.states, "State");
    layer.states[name].position = position;
    if (!layer.states.contains(layer.start)) {
        layer.start = name;
    }
    return name;
}

std::string add_transition(GraphLayer& layer, const std::string& from, const std::string& to) {
    const GraphTransition transition{.from = from, .to = to, .exit_time = 1};
    return layer.transitions.emplace(unused_key(layer.transitions, automatic_key(transition)), transition)
        .first->first;
}

std::string add_layer(AnimationGraph& graph) {
    int order = 0;
    for (const GraphLayer& layer : std::views::values(graph.layers)) {
        order = std::max(order, layer.order + 1);
    }
    return graph.layers
        .emplace(unused_key(graph.layers, graph.layers.empty() ? "Base" : "Layer"),
                 GraphLayer{.order = order})
        .first->first;
}

void remove_state(GraphLayer& layer, const std::string& name) {
    layer.states.erase(name);
    std::erase_if(layer.transitions,
                  [&](const auto& each) { return each.second.from == name || each.second.to == name; });
    if (layer.start == name) {
        layer.start = layer.states.empty() ? "" : layer.states.begin()->first;
    }
}

bool rename_state(GraphLayer& layer, const std::string& from, const std::string& to) {
    if (!rename_key(layer.states, from, to)) {
        return false;
    }
    layer.start = layer.start == from ? to : layer.start;
    for (const std::string& key : keys_of(layer.transitions)) {
        GraphTransition& transition = layer.transitions[key];
        const bool is_named_after_it =
            (transition.from == from || transition.to == from) && key.starts_with(automatic_key(transition));
        transition.from = transition.from == from ? to : transition.from;
        transition.to = transition.to == from ? to : transition.to;
        if (is_named_after_it) {
            rename_key(layer.transitions, key, unused_key(layer.transitions, automatic_key(transition)));
        }
    }
    return true;
}

bool rename_parameter(AnimationGraph& graph, const std::string& from, const std::string& to) {
    if (!rename_key(graph.parameters, from, to)) {
        return false;
    }
    const auto follow = [&](std::string& name) { name = name == from ? to : name; };
    for (GraphLayer& layer : std::views::values(graph.layers)) {
        follow(layer.weight_parameter);
        for (GraphState& state : std::views::values(layer.states)) {
            follow(state.parameter_x);
            follow(state.parameter_y);
            follow(state.speed_parameter);
        }
        for (GraphTransition& transition : std::views::values(layer.transitions)) {
            std::ranges::for_each(transition.conditions, follow, &GraphCondition::parameter);
        }
    }
    return true;
}

bool rename_layer(AnimationGraph& graph, const std::string& from, const std::string& to) {
    return rename_key(graph.layers, from, to);
}

}  // namespace tenon::characters
