// Draws the Scene view's overlays. Each `view` must use the painter's coordinates.
#pragma once

#include "authoring/plugins/representation.hpp"
#include "authoring/scene_view/gizmo_drag.hpp"
#include "authoring/scene_view/markers.hpp"

#include <QColor>

class QPainter;

namespace tenon::editor {

[[nodiscard]] QColor axis_color(int axis);

void paint_gizmo(QPainter& painter, const Gizmo& gizmo, const View& view, std::optional<Handle> hovered);
void paint_dragged_gizmo(QPainter& painter, const GizmoDrag& drag, const View& view);

void paint_marker(QPainter& painter, const Marker& marker, bool selected);
void paint_representation(QPainter& painter, const Representation& shown, const View& view,
                          const std::optional<PointHandle>& chosen = {},
                          const std::optional<Grip>& hovered = {});
void paint_guides(QPainter& painter, const Entity& entity, const View& view);

/// Draws lines given in world space. It is fast enough for thousands of lines.
void paint_lines(QPainter& painter, std::span<const std::pair<Vec3, Vec3>> lines, const QColor& color,
                 const View& view);

void paint_box(QPainter& painter, const ScreenBox& box);

/// Draws a label beside the pointer, keeping it inside the view.
void paint_caption(QPainter& painter, std::string_view text, const Vec2& pointer, const View& view);

}  // namespace tenon::editor
