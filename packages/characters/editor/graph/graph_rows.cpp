#include "graph/graph_rows.hpp"

#include "graph/graph_edits.hpp"
#include "shared/canvas_style.hpp"

namespace tenon::characters {
namespace {

class GraphRows {
public:
    GraphRows(InspectorLayout& layout, GraphSession& session)
        : layout_(&layout), session_(&session), parameters_(keys_of(session.graph.parameters)) {}

    void lay_out() {
        GraphLayer* layer = session_->layer();
        const GraphItem item = session_->selected;
        live_parameters();
        if (layer != nullptr && item.kind == GraphItem::Kind::state && layer->states.contains(item.key)) {
            state_rows(*layer, item.key);
        } else if (layer != nullptr && item.kind == GraphItem::Kind::transition &&
                   layer->transitions.contains(item.key)) {
            transition_rows(layer->transitions[item.key]);
        } else {
            parameter_rows();
            if (layer != nullptr) {
                layer_rows(*layer);
            }
            graph_rows();
        }
    }

    std::string step;

private:
    // Each of these three returns true if its control was used, and then names the undo step.
    template <class T>
    bool field(std::string_view label, T& value, const AttributeHints& hints = {}) {
        return note_use(layout_->field(label, value, hints), concat("Set ", label));
    }
    bool pick(std::string_view label, std::string& value, const std::vector<std::string>& choices,
              std::string tooltip = {}) {
        return note_use(layout_->pick(label, value, choices, {.tooltip = std::move(tooltip)}),
                        concat("Set ", label));
    }
    bool button(std::string_view label) { return note_use(layout_->button(label), std::string{label}); }

    bool note_use(bool is_used, std::string label) {
        step = is_used ? std::move(label) : step;
        return is_used;
    }

    /// Lays out `rows(item)` for each item of a list, with buttons that add and remove one.
    template <class Item, class Rows>
    void list_rows(std::vector<Item>& items, std::string_view what, Item fresh, Rows rows) {
        for (auto item = items.begin(); item != items.end();) {
            rows(*item);
            item = button(concat("Remove ", what)) ? items.erase(item) : std::next(item);
        }
        if (button(concat("Add ", what))) {
            items.push_back(std::move(fresh));
        }
    }

    void problem_rows() {
        for (const GraphProblem* problem : session_->problems_of(session_->selected)) {
            layout_->warning(GraphProblem{.path = {problem->path.begin() + 3, problem->path.end()},
                                          .message = problem->message}
                                 .text());
        }
    }

    void live_parameters() {
        const auto* controller = session_->running.read<AnimationController>();
        if (controller == nullptr) {
            return;
        }
        layout_->heading(concat("Playing on ", session_->running.name()));
        for (const auto& [name, parameter] : session_->graph.parameters) {
            float value = controller->parameter_in(session_->graph, name);
            bool flag = value != 0;
            const bool is_number = parameter.type == GraphParameter::Type::number;
            if (is_number ? layout_->field(name, value) : layout_->field(name, flag)) {
                session_->running.get<AnimationController>()->parameters[name] =
                    is_number ? value : static_cast<float>(flag);
            }
        }
    }

    void state_rows(GraphLayer& layer, const std::string& key) {
        layout_->heading("State");
        problem_rows();
        std::string name = key;
        if (field("Name", name) && rename_state(layer, key, name)) {
            session_->selected.key = name;
        }
        GraphState& state = layer.states[session_->selected.key];
        if (field("Type", state.type) && state.type != GraphState::Type::clip && state.points.empty() &&
            !state.clip.empty()) {
            state.points.push_back({.clip = state.clip});
        }
        if (state.type == GraphState::Type::clip) {
            const bool is_unnamed = state.clip.empty() && name.starts_with("State");
            if (pick("Clip", state.clip, session_->clips,
                     "Without a clip, the state shows the layers below.") &&
                is_unnamed && rename_state(layer, name, auto{state.clip})) {
                session_->selected.key = state.clip;
            }
        } else {
            blend_rows(state);
        }
        field("Loop", state.loop);
        field("Speed", state.speed);
        pick("Speed Parameter", state.speed_parameter, parameters_, "Multiplies the speed.");
        list_rows(state.events, "Event", {.time = 0.5F, .name = "event"}, [this](TimedEvent& event) {
            field("Event Name", event.name);
            field("Event Time", event.time,
                  {.tooltip = "A fraction of the cycle.", .minimum = 0, .maximum = 1});
        });
        if (layer.start != session_->selected.key && button("Make Start State")) {
            layer.start = session_->selected.key;
        }
        if (button("Delete State")) {
            remove_selected(*session_);
        }
    }

    void blend_rows(GraphState& state) {
        const bool has_two_axes = state.type == GraphState::Type::blend_2d;
        pick("Parameter X", state.parameter_x, parameters_);
        if (has_two_axes) {
            pick("Parameter Y", state.parameter_y, parameters_);
        }
        list_rows(state.points, "Point", {.x = state.points.empty() ? 0 : state.points.back().x + 1},
                  [&](BlendPoint& point) {
                      pick("Point Clip", point.clip, session_->clips);
                      field("At X", point.x);
                      if (has_two_axes) {
                          field("At Y", point.y);
                      }
                  });
    }

    void transition_rows(GraphTransition& transition) {
        layout_->heading("Transition");
        layout_->note(concat(transition.from.empty() ? "Any State" : transition.from, " → ", transition.to));
        problem_rows();
        field("Duration", transition.duration,
              {.tooltip = "The length of the crossfade, in seconds.", .minimum = 0});
        if (bool waits = transition.exit_time.has_value(); field("Has Exit Time", waits)) {
            transition.exit_time = waits ? std::optional{1.0F} : std::nullopt;
        }
        if (transition.exit_time) {
            field("Exit Time", *transition.exit_time,
                  {.tooltip = "How many cycles the state plays first.", .minimum = 0});
        }
        const bool had_none = transition.conditions.empty();
        list_rows(transition.conditions, "Condition",
                  condition_on(parameters_.empty() ? "" : parameters_.front()),
                  [this](GraphCondition& condition) {
                      if (pick("Parameter", condition.parameter, parameters_)) {
                          condition = condition_on(condition.parameter);
                      }
                      field("Test", condition.test);
                      if (condition.test != GraphCondition::Test::is_set &&
                          condition.test != GraphCondition::Test::is_not_set) {
                          field("Value", condition.value);
                      }
                  });
        if (had_none && !transition.conditions.empty() && transition.exit_time == 1) {
            transition.exit_time.reset();  // It only stood in for a condition.
        }
        field("Priority", transition.priority,
              {.tooltip = "Of several transitions that could start, the highest does."});
        if (button("Delete Transition")) {
            remove_selected(*session_);
        }
    }

    [[nodiscard]] GraphCondition condition_on(const std::string& parameter) const {
        const auto found = session_->graph.parameters.find(parameter);
        const bool is_number =
            found != session_->graph.parameters.end() && found->second.type == GraphParameter::Type::number;
        return {.parameter = parameter,
                .test = is_number ? GraphCondition::Test::greater : GraphCondition::Test::is_set};
    }

    void parameter_rows() {
        AnimationGraph& graph = session_->graph;
        layout_->heading("Parameters");
        for (const std::string& key : parameters_) {
            std::string name = key;
            GraphParameter& parameter = graph.parameters[key];
            if (field("Parameter Name", name)) {
                rename_parameter(graph, key, name);
            }
            field("Parameter Type", parameter.type);
            if (parameter.type != GraphParameter::Type::trigger) {
                field("Default", parameter.value);
            }
            if (button("Remove Parameter")) {
                graph.parameters.erase(key);
            }
        }
        if (button("Add Parameter")) {
            graph.parameters.try_emplace(unused_key(graph.parameters, "parameter"));
        }
    }

    void layer_rows(GraphLayer& layer) {
        layout_->heading("Layer");
        if (std::string name = session_->layer_name;
            field("Layer Name", name) && rename_layer(session_->graph, session_->layer_name, name)) {
            session_->layer_name = name;
        }
        field("Order", layer.order, {.tooltip = "Higher layers are applied later."});
        field("Blend", layer.blend);
        if (layer.blend == GraphLayer::Blend::additive) {
            pick("Reference Clip", layer.reference_clip, session_->clips,
                 "Without it, each clip is compared with its own first frame.");
        }
        field("Weight", layer.weight, {.minimum = 0, .maximum = 1});
        pick("Weight Parameter", layer.weight_parameter, parameters_, "Multiplies the weight.");
        for (const std::string& bone : keys_of(layer.mask)) {
            field(concat("Mask: ", bone), layer.mask[bone], {.minimum = 0, .maximum = 1});
            if (button(concat("Remove ", bone))) {
                layer.mask.erase(bone);
            }
        }
        if (std::string bone; pick("Add Bone to Mask", bone, session_->bones,
                                   "The layer then affects only such bones and their descendants.") &&
                              !bone.empty()) {
            layer.mask.try_emplace(bone, 1);
        }
        if (button("Delete Layer")) {
            session_->graph.layers.erase(session_->layer_name);
        }
    }

    void graph_rows() {
        if (button("Add Layer")) {
            session_->layer_name = add_layer(session_->graph);
        }
        layout_->heading("Graph");
        field("Clip Files", session_->graph.clip_files,
              {.tooltip = "The models that have the graph's clips."});
        for (const GraphProblem& problem : session_->problems) {
            layout_->warning(problem.text());
        }
    }

    InspectorLayout* layout_;
    GraphSession* session_;
    std::vector<std::string> parameters_;
};

}  // namespace

std::string lay_out_graph_rows(InspectorLayout& layout, GraphSession& session) {
    GraphRows rows{layout, session};
    rows.lay_out();
    return rows.step;
}

bool remove_selected(GraphSession& session) {
    GraphLayer* layer = session.layer();
    const GraphItem item = std::exchange(session.selected, {});
    if (layer != nullptr && item.kind == GraphItem::Kind::state) {
        remove_state(*layer, item.key);
        return true;
    }
    return layer != nullptr && item.kind == GraphItem::Kind::transition &&
           layer->transitions.erase(item.key) > 0;
}

}  // namespace tenon::characters
