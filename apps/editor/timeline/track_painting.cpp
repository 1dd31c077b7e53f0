#include "editor/timeline/track_painting.hpp"

#include "editor/theme/colors.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QPainter>

namespace tenon::editor {
namespace {

using Points = std::span<const HistoryTrace::Point>;

QColor color_of(TimelineMark::Kind kind) {
    // In the order of the kinds.
    constexpr std::array all{colors::dim_text, colors::accent_text, colors::joint,
                             colors::y_axis,   colors::warning,     colors::error};
    return all.at(std::to_underlying(kind));
}

/// Returns the points in view, and one more on each side.
Points points_in(const std::unique_ptr<HistoryTrace>& trace, const FrameRange& range) {
    const Points all = trace ? trace->points() : Points{};
    const auto begin =
        std::ranges::lower_bound(all, range.frame_at(range.left), {}, &HistoryTrace::Point::frame);
    const auto end = std::ranges::upper_bound(all, range.frame_at(range.left + range.width), {},
                                              &HistoryTrace::Point::frame);
    return {begin == all.begin() ? begin : begin - 1, end == all.end() ? end : end + 1};
}

/// Each column of pixels gets its lowest and its highest value, so that a spike of one frame shows.
QPolygonF outline_of(Points points, const FrameRange& range, const std::function<double(float)>& y_of) {
    QPolygonF outline;
    for (std::size_t index = 0; index < points.size();) {
        const double x = range.x_of(points[index].frame);
        const HistoryTrace::Point* lowest = &points[index];
        const HistoryTrace::Point* highest = lowest;
        for (; index < points.size() && range.x_of(points[index].frame) < x + 1; ++index) {
            lowest = points[index].value.x < lowest->value.x ? &points[index] : lowest;
            highest = points[index].value.x > highest->value.x ? &points[index] : highest;
        }
        outline.append({x, y_of(std::min(lowest, highest)->value.x)});
        outline.append({x, y_of(std::max(lowest, highest)->value.x)});
    }
    return outline;
}

QString number_text(float number) {
    return QString::number(number, 'g', 5);
}

}  // namespace

void paint_ruler(QPainter& painter, const QRectF& area, const FrameRange& range) {
    constexpr double least_spacing = 64;
    std::uint64_t step = 1;
    for (int turn = 0; static_cast<double>(step) / range.count * range.width < least_spacing; ++turn) {
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;  // 1, 2, 5, 10, 20 and so on.
    }
    for (std::uint64_t frame = range.frame_at(range.left) / step * step; range.x_of(frame) < area.right();
         frame += step) {
        const double x = std::round(range.x_of(frame)) + 0.5;
        painter.setPen(colors::hover);
        painter.drawLine(QPointF{x, area.top() + 4}, QPointF{x, area.bottom()});
        painter.setPen(colors::dim_text);
        painter.drawText(QRectF{x + 4, area.top(), least_spacing, area.height()}, Qt::AlignVCenter,
                         QString::number(frame));
    }
}

void paint_marks(QPainter& painter, const QRectF& area, const FrameRange& range, const TimelineMarks& marks) {
    std::map<int, TimelineMark::Kind> by_pixel;
    for (const TimelineMark& mark :
         marks.between(range.frame_at(range.left), range.frame_at(range.left + range.width))) {
        TimelineMark::Kind& shown = by_pixel[static_cast<int>(range.x_of(mark.frame))];
        shown = std::max(shown, mark.kind);
    }
    std::vector<std::pair<int, TimelineMark::Kind>> in_order{std::from_range, by_pixel};
    std::ranges::stable_sort(in_order, {}, &std::pair<int, TimelineMark::Kind>::second);
    painter.setPen({colors::field, 1});
    for (const auto& [pixel, kind] : in_order) {
        const double radius = kind == TimelineMark::Kind::note ? 3.5 : 5.5;
        const QPointF centre{pixel + 0.5, area.center().y()};
        painter.setBrush(color_of(kind));
        painter.drawPolygon(QPolygonF{centre + QPointF{radius, 0}, centre + QPointF{0, radius},
                                      centre - QPointF{radius, 0}, centre - QPointF{0, radius}});
    }
}

void paint_plot(QPainter& painter, const QRectF& area, const FrameRange& range, const TimelinePlots::Pin& pin,
                std::uint64_t frame) {
    const Points original = points_in(pin.original, range);
    const Points current = points_in(pin.trace, range);
    float lowest = INFINITY;
    float highest = -INFINITY;
    for (const HistoryTrace::Point& point : std::views::join(std::array{original, current})) {
        lowest = std::min(lowest, point.value.x);
        highest = std::max(highest, point.value.x);
    }
    const QRectF inner = area.adjusted(0, 5, 0, -4);
    const auto y_of = [&](float value) {
        const double share = highest > lowest ? (double{value} - lowest) / (double{highest} - lowest) : 0.5;
        return inner.bottom() - (share * inner.height());
    };
    painter.setPen(colors::header);
    painter.drawLine(area.topLeft(), area.topRight());
    painter.setPen({colors::original_run, 1.3});
    painter.drawPolyline(outline_of(original, range, y_of));
    painter.setPen({pin.original ? colors::replayed_run : colors::accent_text, 1.3});
    painter.drawPolyline(outline_of(current, range, y_of));

    const Points later = pin.trace ? pin.trace->points_from(frame) : Points{};
    const bool has_value = !later.empty() && later.front().frame == frame;
    const QString label =
        to_qt(pin.label) + (has_value ? "  " + number_text(later.front().value.x) : QString{});
    const QRectF text = area.adjusted(range.left + 4, 2, -6, -1);
    painter.fillRect(painter.boundingRect(text, Qt::AlignTop, label).adjusted(-3, 0, 3, 0),
                     QColor{28, 29, 33, 200});
    painter.setPen(colors::text);
    painter.drawText(text, Qt::AlignTop, label);
    if (highest > lowest) {
        painter.setPen(colors::disabled_text);
        painter.drawText(text, Qt::AlignTop | Qt::AlignRight,
                         number_text(lowest) + " to " + number_text(highest));
    }
}

void paint_playhead(QPainter& painter, const QRectF& area, double x) {
    x = std::round(x) + 0.5;
    painter.setPen({colors::text, 1});
    painter.drawLine(QPointF{x, area.top()}, QPointF{x, area.bottom()});
    painter.setBrush(colors::text);
    painter.drawPolygon(QPolygonF{{x - 5, area.top()}, {x + 5, area.top()}, {x, area.top() + 7}});
}

}  // namespace tenon::editor
