#include "editor/timeline/replay_paths.hpp"

#include "authoring/timeline/timeline_plots.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"

#include <QPainter>

namespace tenon::editor {
namespace {

void paint_path(QPainter& painter, std::span<const HistoryTrace::Point> points, const QColor& color,
                const View& view) {
    constexpr std::size_t most_points = 2000;
    const std::size_t stride = (points.size() / most_points) + 1;
    std::vector<QPolygonF> stretches(1);  // A point behind the camera ends a stretch.
    for (std::size_t index = 0; index < points.size(); index += stride) {
        const std::optional<Vec2> pixel = view.to_screen(points[index].value);
        if (constexpr float far_outside = 20'000; pixel && glm::length(*pixel) < far_outside) {
            stretches.back().append(QPointF{pixel->x, pixel->y});
        } else if (!stretches.back().empty()) {
            stretches.emplace_back();
        }
    }
    for (const auto& [pen_color, width] : {std::pair{QColor{0, 0, 0, 130}, 5.0}, {color, 2.5}}) {
        painter.setPen({pen_color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        for (const QPolygonF& stretch : stretches) {
            painter.drawPolyline(stretch);
        }
    }
}

}  // namespace

void paint_replay_paths(QPainter& painter, EditorContext& context, const View& view) {
    const auto [original, replayed] = context.plots().paths_of(context.selection().primary());
    painter.save();
    paint_path(painter, original, colors::original_run, view);
    paint_path(painter, replayed, colors::replayed_run, view);
    painter.restore();
}

}  // namespace tenon::editor
