#include "graph/graph_check.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::characters {
namespace {

using Path = AssetCheck::Path;

Path operator/(Path path, std::string key) {
    path.push_back(std::move(key));
    return path;
}

class GraphChecker {
public:
    GraphChecker(const AnimationGraph& graph, const ClipFiles& files) : graph_(&graph), files_(&files) {}

    void check_layer(const GraphLayer& layer, const Path& path) {
        if (!layer.states.empty() && layer.start.empty()) {
            add(path, "the layer has no start state; set 'start' to one of its states");
        } else if (!layer.start.empty()) {
            require(std::views::keys(layer.states), "state", layer.start, path / "start");
        }
        check_optional_parameter(layer.weight_parameter, path / "weight_parameter");
        if (!layer.reference_clip.empty()) {
            check_clip(layer.reference_clip, path / "reference_clip");
        }
        const std::vector<std::string> bones =
            layer.mask.empty() ? std::vector<std::string>{} : files_->bone_names();
        for (const std::string& bone : std::views::keys(layer.mask)) {
            if (!bones.empty()) {  // The Animator's own skeleton may have other names.
                require(bones, "bone", bone, path / "mask" / bone, Severity::warning);
            }
        }
        for (const auto& [name, state] : layer.states) {
            check_state(state, path / "states" / name);
        }
        for (const auto& [name, transition] : layer.transitions) {
            check_transition(layer, transition, path / "transitions" / name);
        }
    }

    std::vector<GraphProblem> problems;

private:
    void add(const Path& path, std::string message, Severity severity = Severity::error) {
        problems.push_back({severity, path, std::move(message)});
    }

    void require(const auto& known, std::string_view what, const std::string& name, const Path& path,
                 Severity severity = Severity::error) {
        if (name.empty()) {
            add(path, concat("no ", what, " is chosen"), severity);
        } else if (!std::ranges::contains(known, name)) {
            add(path,
                concat("there is no ", what, ' ', quote(name),
                       did_you_mean(name, std::vector<std::string_view>{std::from_range, known})),
                severity);
        }
    }

    void check_parameter(const std::string& name, const Path& path) {
        require(std::views::keys(graph_->parameters), "parameter", name, path);
    }

    void check_optional_parameter(const std::string& name, const Path& path) {
        if (!name.empty()) {
            check_parameter(name, path);
        }
    }

    void check_clip(const std::string& name, const Path& path) {
        if (graph_->clip_files.empty()) {
            add(path,
                concat("there is no clip ", quote(name), "; add the model that has it to 'clip_files'"));
        } else if (files_->is_complete() && files_->find(name) == nullptr) {
            require(files_->clip_names(), "clip", name, path);
        }
    }

    void check_state(const GraphState& state, const Path& path) {
        check_optional_parameter(state.speed_parameter, path / "speed_parameter");
        for (std::size_t index = 0; index < state.events.size(); ++index) {
            if (const float time = state.events[index].time; time < 0 || time > 1) {
                add(path / "events" / concat(index),
                    "the time is a fraction of the cycle, so it must be from 0 to 1");
            }
        }
        if (state.type == GraphState::Type::clip) {
            if (!state.clip.empty()) {
                check_clip(state.clip, path / "clip");
            } else if (!state.points.empty()) {
                add(path / "points", "they are ignored unless 'type' is blend_1d or blend_2d",
                    Severity::warning);
            }
            return;
        }
        check_parameter(state.parameter_x, path / "parameter_x");
        if (state.type == GraphState::Type::blend_2d) {
            check_parameter(state.parameter_y, path / "parameter_y");
        }
        const auto place_of = [&](const BlendPoint& point) {
            return Vec2{point.x, state.type == GraphState::Type::blend_2d ? point.y : 0};
        };
        for (std::size_t index = 0; index < state.points.size(); ++index) {
            check_clip(state.points[index].clip, path / "points" / concat(index));
            if (std::ranges::contains(std::span{state.points}.first(index), place_of(state.points[index]),
                                      place_of)) {
                add(path / "points" / concat(index), "another point is at the same place", Severity::warning);
            }
        }
        if (state.points.empty()) {
            add(path, "the blend space has no points", Severity::warning);
        }
    }

    void check_transition(const GraphLayer& layer, const GraphTransition& transition, const Path& path) {
        if (!transition.from.empty()) {
            require(std::views::keys(layer.states), "state", transition.from, path / "from");
        }
        require(std::views::keys(layer.states), "state", transition.to, path / "to");
        if (transition.duration < 0) {
            add(path / "duration", "it must not be negative");
        }
        if (transition.conditions.empty() && !transition.exit_time) {
            add(path, "it has no condition and no exit time, so it starts at once", Severity::warning);
        }
        for (std::size_t index = 0; index < transition.conditions.size(); ++index) {
            check_parameter(transition.conditions[index].parameter, path / "conditions" / concat(index));
        }
    }

    const AnimationGraph* graph_;
    const ClipFiles* files_;
};

}  // namespace

std::string GraphProblem::text() const {
    return concat(join_text(path, "."), ": ", message);
}

std::vector<GraphProblem> problems_of(const AnimationGraph& graph, const ClipFiles& files) {
    GraphChecker checker{graph, files};
    for (const auto& [name, layer] : graph.layers) {
        checker.check_layer(layer, {"layers", name});
    }
    return std::move(checker.problems);
}

}  // namespace tenon::characters
