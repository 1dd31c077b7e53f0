#include "graph/graph_diagram.hpp"

#include "graph/blend_space.hpp"
#include "shared/canvas_style.hpp"

#include <algorithm>

namespace tenon::characters {
namespace {

constexpr Vec2 node_size{150, 44};
constexpr float tab_height = 24;
constexpr float port_radius = 6;

GraphItem item_of_node(const std::string& state) {
    return {state.empty() ? GraphItem::Kind::any_state : GraphItem::Kind::state, state};
}

float distance_to_line(std::span<const Vec2> points, const Vec2& pixel) {
    float least = HUGE_VALF;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 along = points[index] - points[index - 1];
        const float share = std::clamp(
            glm::dot(pixel - points[index - 1], along) / std::max(glm::dot(along, along), 1.0F), 0.0F, 1.0F);
        least = std::min(least, glm::distance(pixel, points[index - 1] + (along * share)));
    }
    return least;
}

void draw_arrow(PanelCanvas& canvas, std::span<const Vec2> points, const Color& color, float width) {
    canvas.polyline(points, color, width);
    const Vec2 from = points[(points.size() / 2) - 1];
    const Vec2 to = points[points.size() / 2];
    if (from != to) {
        const Vec2 ahead = glm::normalize(to - from) * 7.0F;
        const Vec2 aside = Vec2{-ahead.y, ahead.x} * 0.7F;
        const Vec2 middle = (from + to) / 2.0F;
        canvas.polygon(std::array{middle + ahead, middle - ahead + aside, middle - ahead - aside}, color);
    }
}

void draw_dot(PanelCanvas& canvas, const Vec2& center, float radius, const Color& color) {
    canvas.fill({center - radius, Vec2{2 * radius}}, color, radius);
}

std::string summary_of(const GraphState& state) {
    switch (state.type) {
    case GraphState::Type::clip:
        return state.clip.empty() ? "No clip" : state.clip;
    case GraphState::Type::blend_1d:
        return concat("Blend by ", state.parameter_x);
    default:
        return concat("Blend by ", state.parameter_x, ", ", state.parameter_y);
    }
}

}  // namespace

Vec2 GraphDiagram::position_of(const std::string& state) const {
    constexpr Vec2 spacing{230, 100};
    const auto found = layer_->states.find(state);
    if (found == layer_->states.end()) {
        return layer_->any_state_position.value_or(Vec2{-spacing.x, 0});
    }
    // The states of a file that was written by hand go in a zigzag, so that their transitions do not overlap.
    const auto index = std::distance(layer_->states.begin(), found);
    return found->second.position.value_or(spacing * Vec2(index % 3, (2 * (index / 3)) + (index % 3 % 2)));
}

PixelRect GraphDiagram::rect_of(const std::string& state) const {
    return {view_->to_canvas(position_of(state) - (node_size / 2.0F)), node_size * view_->zoom};
}

DiagramView GraphDiagram::framed() const {
    Vec2 least = position_of("");
    Vec2 most =
        least + Vec2{layer_->states.empty() ? 2.5F * node_size.x : 0, 0};  // Room for the first states.
    for (const std::string& state : std::views::keys(layer_->states)) {
        least = glm::min(least, position_of(state));
        most = glm::max(most, position_of(state));
    }
    const Vec2 fit = (view_->canvas_size - Vec2{30, 30 + tab_height}) / (most - least + node_size);
    const float zoom = std::clamp(std::min(fit.x, fit.y), 0.5F, 1.0F);
    return {.center = ((least + most) / 2.0F) - Vec2{0, tab_height / 2 / zoom},
            .zoom = zoom,
            .canvas_size = view_->canvas_size};
}

std::vector<Vec2> GraphDiagram::line_of(const std::string& transition) const {
    const GraphTransition& own = layer_->transitions.at(transition);
    if (!layer_->states.contains(own.to) || (!own.from.empty() && !layer_->states.contains(own.from))) {
        return {};
    }
    const auto earlier = std::ranges::count_if(layer_->transitions, [&](const auto& each) {
        return each.first < transition && each.second.from == own.from && each.second.to == own.to;
    });
    const float shift = 7 + (12 * static_cast<float>(earlier));
    const Vec2 from = rect_of(own.from).center();
    const Vec2 to = rect_of(own.to).center();
    if (from == to) {
        const Vec2 up{0, -(rect_of(own.to).size.y / 2) - shift - 6};
        const Vec2 aside{20, 0};
        return {from - aside, from - aside + up, from + aside + up, from + aside};
    }
    const Vec2 aside = glm::normalize(Vec2{from.y - to.y, to.x - from.x}) * shift;
    return {from + aside, to + aside};
}

std::vector<std::pair<std::string, PixelRect>> GraphDiagram::tabs() const {
    std::vector<std::string> names = keys_of(session_->graph.layers);
    std::ranges::stable_sort(
        names, {}, [this](const std::string& name) { return session_->graph.layers.at(name).order; });
    const float width = std::min(150.0F, view_->canvas_size.x / static_cast<float>(names.size()));
    std::vector<std::pair<std::string, PixelRect>> result;
    result.reserve(names.size());
    for (const std::string& name : names) {
        result.push_back({name, {{width * static_cast<float>(result.size()), 0}, {width - 2, tab_height}}});
    }
    return result;
}

std::string GraphDiagram::tab_at(const Vec2& pixel) const {
    for (const auto& [name, rect] : tabs()) {
        if (rect.contains(pixel)) {
            return name;
        }
    }
    return {};
}

bool GraphDiagram::is_on_port(const std::string& state, const Vec2& pixel) const {
    const PixelRect rect = rect_of(state);
    return glm::distance(pixel, rect.corner + (rect.size * Vec2{1, 0.5F})) <= port_radius + 4;
}

GraphItem GraphDiagram::item_at(const Vec2& pixel) const {
    std::vector<std::string> nodes = keys_of(layer_->states);
    nodes.emplace_back();
    for (const std::string& node : std::views::reverse(nodes)) {
        if (rect_of(node).contains(pixel) || is_on_port(node, pixel)) {
            return item_of_node(node);
        }
    }
    GraphItem nearest;
    float least = 7;
    for (const std::string& transition : std::views::keys(layer_->transitions)) {
        if (const float distance = distance_to_line(line_of(transition), pixel); distance < least) {
            least = distance;
            nearest = {GraphItem::Kind::transition, transition};
        }
    }
    return nearest;
}

const ActiveLayer* GraphDiagram::active_layer() const {
    const auto* controller = session_->running.read<AnimationController>();
    return controller != nullptr && controller->layers.contains(session_->layer_name)
               ? &controller->layers.at(session_->layer_name)
               : nullptr;
}

void GraphDiagram::draw(PanelCanvas& canvas) const {
    const ActiveLayer* active = active_layer();
    for (const std::string& key : std::views::keys(layer_->transitions)) {
        const GraphItem item{GraphItem::Kind::transition, key};
        const bool is_live = active != nullptr && active->transition == key;
        const bool is_chosen = session_->selected == item;
        const Color plain = session_->problems_of(item).empty() ? ink::dim : ink::error;
        if (const std::vector<Vec2> line = line_of(key); !line.empty()) {
            draw_arrow(canvas, line,
                       is_live     ? ink::live
                       : is_chosen ? ink::chosen
                                   : plain,
                       is_live || is_chosen ? 3 : 1.5F);
        }
    }
    for (const std::string& state : std::views::keys(layer_->states)) {
        draw_node(canvas, state);
    }
    draw_node(canvas, "");
    draw_blend_space(canvas);
    draw_tabs(canvas);
}

void GraphDiagram::draw_new_transition(PanelCanvas& canvas, const std::string& from,
                                       const Vec2& pixel) const {
    const PixelRect rect = rect_of(from);
    draw_arrow(canvas, std::array{rect.corner + (rect.size * Vec2{1, 0.5F}), pixel}, ink::chosen, 2);
}

void GraphDiagram::draw_node(PanelCanvas& canvas, const std::string& name) const {
    constexpr Color start_fill{0.42F, 0.29F, 0.13F};
    constexpr Color any_fill{0.16F, 0.33F, 0.34F};
    const PixelRect rect = rect_of(name);
    const GraphItem item = item_of_node(name);
    if (const bool is_chosen = session_->selected == item;
        is_chosen || (!name.empty() && !session_->problems_of(item).empty())) {
        canvas.fill({rect.corner - 2.0F, rect.size + 4.0F}, is_chosen ? ink::chosen : ink::error, 7);
    }
    canvas.fill(rect, name.empty() ? any_fill : name == layer_->start ? start_fill : ink::node, 5);
    draw_dot(canvas, rect.corner + (rect.size * Vec2{1, 0.5F}), port_radius - 1, ink::dim);
    const bool has_two_lines = !name.empty() && rect.size.y > 32;
    const PixelRect line{rect.corner + Vec2{6, 1},
                         {rect.size.x - 14, (rect.size.y - 4) / (has_two_lines ? 2.0F : 1.0F)}};
    canvas.text(name.empty() ? "Any State" : name, line, ink::text, 0.5F);
    if (has_two_lines) {
        canvas.text(summary_of(layer_->states.at(name)), {line.corner + Vec2{0, line.size.y - 2}, line.size},
                    ink::dim, 0.5F);
    }
    draw_activity(canvas, name);
}

/// A playing state gets a bar for its place in the cycle, and its weight above it.
void GraphDiagram::draw_activity(PanelCanvas& canvas, const std::string& name) const {
    const ActiveLayer* active = active_layer();
    const PixelRect rect = rect_of(name);
    std::optional<float> weight;
    for (const ActiveState& state : active != nullptr ? active->states : std::span<const ActiveState>{}) {
        if (state.name == name) {
            weight = weight.value_or(0) + state.weight;
            canvas.fill({rect.corner + Vec2{4, rect.size.y - 5}, {(rect.size.x - 8) * state.phase, 3}},
                        ink::live, 1);
        }
    }
    if (weight) {
        canvas.fill(rect, {ink::live.r, ink::live.g, ink::live.b, 0.25F * *weight}, 5);
        canvas.text(percentage(*weight), {rect.corner - Vec2{0, 18}, {rect.size.x, 16}}, ink::live, 1);
    }
}

void GraphDiagram::draw_tabs(PanelCanvas& canvas) const {
    canvas.fill({Vec2{0}, {canvas.size().x, tab_height}}, ink::bar);
    const auto* controller = session_->running.read<AnimationController>();
    for (const auto& [name, rect] : tabs()) {
        const GraphLayer& layer = session_->graph.layers.at(name);
        const bool is_driven = controller != nullptr && !layer.weight_parameter.empty();
        const float weight =
            layer.weight *
            (is_driven ? controller->parameter_in(session_->graph, layer.weight_parameter) : 1);
        canvas.fill(rect, name == session_->layer_name ? ink::chosen_row : ink::node);
        canvas.text(controller != nullptr ? concat(name, "  ", percentage(std::clamp(weight, 0.0F, 1.0F)))
                                          : name,
                    rect, ink::text, 0.5F);
    }
}

/// Shows the points of the selected blend space, or else of the one that is playing, with their weights.
void GraphDiagram::draw_blend_space(PanelCanvas& canvas) const {
    const ActiveLayer* active = active_layer();
    const bool shows_current =
        session_->selected.kind != GraphItem::Kind::state && active != nullptr && !active->states.empty();
    const auto found =
        layer_->states.find(shows_current ? active->states.back().name : session_->selected.key);
    if (found == layer_->states.end() || found->second.type == GraphState::Type::clip ||
        found->second.points.empty()) {
        return;
    }
    const GraphState& state = found->second;
    const AnimationController at_rest;
    const AnimationController& controller =
        session_->running ? *session_->running.read<AnimationController>() : at_rest;
    const Vec2 axes{1, state.type == GraphState::Type::blend_2d ? 1 : 0};
    const Vec2 at = Vec2{controller.parameter_in(session_->graph, state.parameter_x),
                         controller.parameter_in(session_->graph, state.parameter_y)} *
                    axes;
    Vec2 least{HUGE_VALF};
    Vec2 most{-HUGE_VALF};
    for (const BlendPoint& point : state.points) {
        least = glm::min(least, Vec2{point.x, point.y} * axes);
        most = glm::max(most, Vec2{point.x, point.y} * axes);
    }
    const Vec2 size{320, axes.y > 0 ? 150 : 64};
    const PixelRect box{{8, canvas.size().y - size.y - 8}, size};
    const auto place = [&](const Vec2& value) {
        const Vec2 share =
            glm::clamp((value - ((least + most) / 2.0F)) / glm::max(most - least, 1e-6F), -0.5F, 0.5F);
        return box.center() + (share * (size - Vec2{110, 56}) * Vec2{1, -1});
    };
    canvas.fill(box, {ink::bar.r, ink::bar.g, ink::bar.b, 0.92F}, 5);
    std::vector<float> weights;
    weigh_clips(state, at, weights);
    for (const auto& [point, weight] : std::views::zip(state.points, weights)) {
        const Vec2 center = place(Vec2{point.x, point.y} * axes);
        draw_dot(canvas, center, 3 + (5 * weight), weight > 0 ? ink::live : ink::dim);
        canvas.text(point.clip, {center + Vec2{-52, 8}, {104, 16}}, ink::dim, 0.5F);
        canvas.text(percentage(weight), {center + Vec2{-52, -25}, {104, 16}},
                    weight > 0 ? ink::live : ink::dim, 0.5F);
    }
    draw_dot(canvas, place(at), 3, ink::warning);
}

}  // namespace tenon::characters
