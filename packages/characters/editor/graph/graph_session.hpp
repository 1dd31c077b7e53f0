// What the graph editor's canvas and its controls share: the graph, and what is selected in it.
#pragma once

#include "graph/graph_check.hpp"

#include <tenon/characters/animation_controller.hpp>

namespace tenon::characters {

struct GraphItem {
    enum class Kind : std::uint8_t { none, state, transition, any_state };

    Kind kind = Kind::none;
    std::string key{};

    bool operator==(const GraphItem&) const = default;
};

struct GraphSession {
    AnimationGraph graph;
    std::string layer_name;
    GraphItem selected;
    std::vector<GraphProblem> problems;
    std::vector<std::string> clips;
    std::vector<std::string> bones;
    /// The entity whose controller is playing the graph, now or in a past frame. It is empty in edit mode.
    Entity running;

    /// Returns null if the graph has no layer.
    [[nodiscard]] GraphLayer* layer() {
        const auto found = graph.layers.find(layer_name);
        return found != graph.layers.end() ? &found->second : nullptr;
    }

    /// Returns the problems of a state or a transition of the shown layer.
    [[nodiscard]] std::vector<const GraphProblem*> problems_of(const GraphItem& item) const {
        const std::vector<std::string> path{
            "layers", layer_name, item.kind == GraphItem::Kind::state ? "states" : "transitions", item.key};
        std::vector<const GraphProblem*> found;
        for (const GraphProblem& problem : problems) {
            if (problem.path.size() >= path.size() &&
                std::equal(path.begin(), path.end(), problem.path.begin())) {
                found.push_back(&problem);
            }
        }
        return found;
    }
};

}  // namespace tenon::characters
