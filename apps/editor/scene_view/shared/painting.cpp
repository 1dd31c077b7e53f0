#include "editor/scene_view/shared/painting.hpp"

#include "authoring/scene_view/view_selection.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/components/light.hpp>

#include <QPainter>
#include <QPainterPath>

namespace tenon::editor {
namespace {

constexpr QColor highlight{0xff, 0xe0, 0x4d};
constexpr QColor selected_ring{0xff, 0x9a, 0x2e};
constexpr QColor shade{0, 0, 0, 70};  // A dark outline that keeps lines visible against a bright scene.

QPointF to_point(const Vec2& pixel) {
    return {pixel.x, pixel.y};
}

QColor faded(QColor color, float alpha) {
    color.setAlphaF(color.alphaF() * alpha);
    return color;
}

QPen round_pen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF to_polygon(const std::vector<Vec2>& corners) {
    QPolygonF polygon;
    std::ranges::transform(corners, std::back_inserter(polygon), to_point);
    return polygon;
}

/// Appends a line to the path. Consecutive lines become one stroke, so that their joints do not show.
void extend(QPainterPath& path, const std::pair<Vec2, Vec2>& line) {
    if (path.elementCount() == 0 || path.currentPosition() != to_point(line.first)) {
        path.moveTo(to_point(line.first));
    }
    path.lineTo(to_point(line.second));
}

void stroke(QPainter& painter, const QPainterPath& path, const QColor& color, double width) {
    painter.strokePath(path, round_pen(faded(shade, color.alphaF()), width + 2));
    painter.strokePath(path, round_pen(color, width));
}

QColor color_of(Handle handle) {
    const bool has_axis = handle.kind == Handle::Kind::axis || handle.kind == Handle::Kind::plane;
    return has_axis ? axis_color(handle.axis) : colors::text;
}

void paint_handle(QPainter& painter, const HandleShape& shape, Tool tool, const QColor& color) {
    const bool is_lit = color == highlight;
    const bool is_trackball = tool == Tool::rotate && shape.handle.kind == Handle::Kind::free;
    QPainterPath lines;
    for (const auto& line : shape.lines) {
        extend(lines, line);
    }
    const double width = shape.solid && shape.handle.kind == Handle::Kind::axis ? 2.5 : 1.25;
    stroke(painter, lines, is_trackball ? faded(colors::text, 0.3F) : color, width + (is_lit ? 0.75 : 0));

    const float patch_alpha = is_trackball ? (is_lit ? 0.08F : 0.0F) : (is_lit ? 0.6F : 0.3F);
    for (const HandleShape::Face& face : shape.faces) {
        const QColor fill =
            shape.solid ? color.darker(static_cast<int>(100 / face.brightness)) : faded(color, patch_alpha);
        painter.setPen(shape.solid ? round_pen(fill, 1) : Qt::NoPen);  // The pen hides seams between faces.
        painter.setBrush(fill);
        painter.drawPolygon(to_polygon(face.corners));
    }
}

void paint_sector(QPainter& painter, const GizmoDrag& drag, const View& view) {
    QPolygonF outline;
    for (const Vec3& point : drag.sector()) {
        outline.append(to_point(view.to_screen(point).value_or(Vec2{0})));
    }
    painter.setPen(round_pen(faded(highlight, 0.8F), 1));
    painter.setBrush(faded(highlight, 0.25F));
    painter.drawPolygon(outline);
}

/// Clips a line to an area around the view, because QPainter is slow with lines much larger than its image.
std::optional<std::pair<Vec2, Vec2>> clip_to_view(const std::pair<Vec2, Vec2>& line, const View& view) {
    const glm::dvec2 from{line.first};
    const glm::dvec2 way = glm::dvec2{line.second} - from;
    const glm::dvec2 size(view.size.width, view.size.height);
    double enters = 0;
    double leaves = 1;
    for (const int axis : {0, 1}) {
        const double one = (-size[axis] - from[axis]) / way[axis];
        const double other = (2 * size[axis] - from[axis]) / way[axis];
        enters = std::max(enters, std::min(one, other));
        leaves = std::min(leaves, std::max(one, other));
    }
    return enters < leaves ? std::optional{std::pair{Vec2{from + way * enters}, Vec2{from + way * leaves}}}
                           : std::nullopt;
}

std::optional<std::pair<Vec2, Vec2>> visible_line(const View& view, const Vec3& from, const Vec3& to) {
    return project(view, from, to).and_then([&](const auto& whole) { return clip_to_view(whole, view); });
}

void extend_visible(QPainterPath& path, const View& view, const Vec3& from, const Vec3& to) {
    if (const auto line = visible_line(view, from, to)) {
        extend(path, *line);
    }
}

QColor to_qt_color(const Color& color) {
    const Vec4 channels = glm::clamp(Vec4{color.r, color.g, color.b, color.a}, 0.0F, 1.0F);
    return QColor::fromRgbF(channels.r, channels.g, channels.b, channels.a);
}

QSize plate_size(const QPainter& painter, std::string_view text) {
    return painter.fontMetrics().size(Qt::TextSingleLine, to_qt(text)) + QSize{12, 6};
}

void paint_plate(QPainter& painter, const QRectF& plate, std::string_view text) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors::frame, 0.85F));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colors::text);
    painter.drawText(plate, Qt::AlignCenter, to_qt(text));
}

void paint_grip(QPainter& painter, const Grip& grip, const QPointF& at, bool is_hovered) {
    const double reach = is_hovered ? 5.5 : 4;
    const QColor color = is_hovered ? highlight : to_qt_color(grip.tint);
    if (grip.kind == Grip::Kind::insertion) {
        QPainterPath plus;
        for (const QPointF& arm : {QPointF{reach, 0}, QPointF{0, reach}}) {
            plus.moveTo(at - arm);
            plus.lineTo(at + arm);
        }
        stroke(painter, plus, color, 2);
        return;
    }
    painter.setPen(QPen{colors::frame, 1.25});
    painter.setBrush(color);
    painter.drawRect(QRectF{at - QPointF{reach, reach}, at + QPointF{reach, reach}});
}

std::string_view icon_of(const Marker& marker) {
    switch (marker.kind) {
    case Marker::Kind::icon:
        return marker.icon;
    case Marker::Kind::camera:
        return "video";
    case Marker::Kind::directional_light:
        return "sun";
    case Marker::Kind::point_light:
        return "lightbulb";
    case Marker::Kind::spot_light:
        return "tower-broadcast";
    }
    std::unreachable();
}

}  // namespace

QColor axis_color(int axis) {
    return std::array{colors::x_axis, colors::y_axis, colors::z_axis}[static_cast<std::size_t>(axis)];
}

void paint_gizmo(QPainter& painter, const Gizmo& gizmo, const View& view, std::optional<Handle> hovered) {
    for (const HandleShape& shape : handle_shapes(gizmo, view)) {
        paint_handle(painter, shape, gizmo.tool,
                     shape.handle == hovered ? highlight : color_of(shape.handle));
    }
}

void paint_dragged_gizmo(QPainter& painter, const GizmoDrag& drag, const View& view) {
    Gizmo gizmo = drag.start();
    gizmo.origin = drag.moved(gizmo.origin);
    if (const auto way = project(view, drag.start().origin, gizmo.origin)) {
        painter.setPen(QPen{faded(colors::text, 0.7F), 1, Qt::DashLine});
        painter.drawLine(to_point(way->first), to_point(way->second));
    }
    paint_sector(painter, drag, view);
    for (const HandleShape& shape : handle_shapes(gizmo, view, drag.motion().factors)) {
        const bool is_held = shape.handle == drag.handle();
        painter.setOpacity(is_held ? 1 : 0.4);
        paint_handle(painter, shape, gizmo.tool, is_held ? highlight : color_of(shape.handle));
    }
    painter.setOpacity(1);
}

void paint_marker(QPainter& painter, const Marker& marker, bool selected) {
    constexpr int icon_side = 17;
    constexpr float least_brightness = 0.8F;
    const Vec3 rgb = glm::clamp(Vec3{marker.color.r, marker.color.g, marker.color.b}, 0.0F, 1.0F);
    const bool is_white_light =
        marker.kind != Marker::Kind::camera && marker.kind != Marker::Kind::icon && rgb == Vec3{1};
    const QColor own = is_white_light ? colors::warning : QColor::fromRgbF(rgb.r, rgb.g, rgb.b);
    const QColor color =
        QColor::fromHsvF(own.hsvHueF(), own.hsvSaturationF(), std::max(own.valueF(), least_brightness));

    painter.save();
    painter.translate(to_point(marker.pixel));
    painter.setPen(selected ? QPen{selected_ring, 2} : Qt::NoPen);
    painter.setBrush(faded(colors::frame, 0.7F));
    painter.drawEllipse(QPointF{}, marker_radius, marker_radius);
    painter.translate(-icon_side / 2.0, -icon_side / 2.0);
    icon(icon_of(marker), color).paint(&painter, {0, 0, icon_side, icon_side});
    painter.restore();
}

void paint_representation(QPainter& painter, const Representation& shown, const View& view,
                          const std::optional<PointHandle>& chosen, const std::optional<Grip>& hovered) {
    for (const Representation::Line& line : shown.lines) {
        QPainterPath path;
        for (const auto& [from, to] : std::views::pairwise(line.positions)) {
            extend_visible(path, view, from, to);
        }
        stroke(painter, path, to_qt_color(line.color), 1.25);
    }
    for (const Representation::Dot& dot : shown.dots) {
        const bool is_chosen = chosen && chosen->entity == dot.entity && chosen->path == dot.path;
        const double radius = dot.path.empty() ? point_handle_radius / 2 : point_handle_radius - 1;
        if (const std::optional<Vec2> pixel = project(view, dot.position)) {
            painter.setPen(is_chosen ? QPen{colors::text, 2} : QPen{colors::frame, 1.25});
            painter.setBrush(to_qt_color(dot.tint));
            painter.drawEllipse(to_point(*pixel), radius, radius);
        }
    }
    QRegion labelled;
    for (const Representation::Label& label : shown.labels) {
        if (const std::optional<Vec2> pixel = project(view, label.position)) {
            QRectF plate{{}, plate_size(painter, label.text)};
            plate.moveCenter(to_point(glm::round(*pixel)));
            for (int tries = 0; tries < 3 && labelled.intersects(plate.toRect()); ++tries) {
                plate.translate(0, plate.height());
            }
            labelled += plate.toRect();
            paint_plate(painter, plate, label.text);
        }
    }
    for (const Grip& grip : shown.grips) {
        if (const std::optional<Vec2> pixel = project(view, grip.position)) {
            paint_grip(painter, grip, to_point(*pixel), grip == hovered);
        }
    }
}

void paint_guides(QPainter& painter, const Entity& entity, const View& view) {
    constexpr float usual_aspect = 16.0F / 9;
    QPainterPath path;
    for (const auto& [from, to] : guide_lines(entity, view, usual_aspect)) {
        extend_visible(path, view, from, to);
    }
    if (!path.isEmpty()) {
        stroke(painter, path, entity.has<Light>() ? colors::warning : colors::text, 1.1);
    }
}

void paint_lines(QPainter& painter, std::span<const std::pair<Vec3, Vec3>> lines, const QColor& color,
                 const View& view) {
    QList<QLineF> flat;
    for (const auto& [from, to] : lines) {
        if (const auto line = visible_line(view, from, to)) {
            flat.append({to_point(line->first), to_point(line->second)});
        }
    }
    // A cosmetic pen uses QPainter's fast path, and a shadow keeps the lines visible against a bright scene.
    painter.setPen(QPen{shade, 0});
    painter.translate(1, 1);
    painter.drawLines(flat);
    painter.translate(-1, -1);
    painter.setPen(QPen{color, 0});
    painter.drawLines(flat);
}

void paint_box(QPainter& painter, const ScreenBox& box) {
    painter.setPen(QPen{colors::accent_text, 1});
    painter.setBrush(faded(colors::accent, 0.2F));
    painter.drawRect(QRectF{to_point(glm::floor(box.from) + 0.5F), to_point(glm::floor(box.to) + 0.5F)});
}

void paint_caption(QPainter& painter, std::string_view text, const Vec2& pointer, const View& view) {
    const QSize size = plate_size(painter, text);
    const Vec2 room(view.size.width - size.width(), view.size.height - size.height());
    paint_plate(painter, {to_point(glm::round(glm::max(glm::min(pointer + 18.0F, room), 0.0F))), size}, text);
}

}  // namespace tenon::editor
