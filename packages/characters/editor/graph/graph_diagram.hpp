// Lays out and draws one layer of an animation graph, and finds what is under the pointer.
#pragma once

#include "graph/graph_session.hpp"

#include <tenon/panel_canvas.hpp>

namespace tenon::characters {

/// The part of the diagram that the canvas shows.
struct DiagramView {
    Vec2 center{0};
    float zoom = 1;
    Vec2 canvas_size{1};

    [[nodiscard]] Vec2 to_canvas(const Vec2& point) const {
        return ((point - center) * zoom) + (canvas_size / 2.0F);
    }
    [[nodiscard]] Vec2 to_diagram(const Vec2& pixel) const {
        return ((pixel - (canvas_size / 2.0F)) / zoom) + center;
    }
};

class GraphDiagram {
public:
    /// All three must outlive the diagram.
    GraphDiagram(const GraphSession& session, const GraphLayer& layer, const DiagramView& view)
        : session_(&session), layer_(&layer), view_(&view) {}

    /// Returns the centre of a state in the diagram. An empty name stands for any state.
    [[nodiscard]] Vec2 position_of(const std::string& state) const;
    /// Returns a view that shows every state.
    [[nodiscard]] DiagramView framed() const;

    [[nodiscard]] GraphItem item_at(const Vec2& pixel) const;
    /// Returns whether the pixel is on the dot from which a transition is dragged.
    [[nodiscard]] bool is_on_port(const std::string& state, const Vec2& pixel) const;
    /// Returns the layer whose tab is at that pixel, or an empty string.
    [[nodiscard]] std::string tab_at(const Vec2& pixel) const;

    void draw(PanelCanvas& canvas) const;
    void draw_new_transition(PanelCanvas& canvas, const std::string& from, const Vec2& pixel) const;

private:
    [[nodiscard]] PixelRect rect_of(const std::string& state) const;
    [[nodiscard]] std::vector<Vec2> line_of(const std::string& transition) const;
    [[nodiscard]] std::vector<std::pair<std::string, PixelRect>> tabs() const;
    [[nodiscard]] const ActiveLayer* active_layer() const;

    void draw_node(PanelCanvas& canvas, const std::string& name) const;
    void draw_activity(PanelCanvas& canvas, const std::string& name) const;
    void draw_tabs(PanelCanvas& canvas) const;
    void draw_blend_space(PanelCanvas& canvas) const;

    const GraphSession* session_;
    const GraphLayer* layer_;
    const DiagramView* view_;
};

}  // namespace tenon::characters
