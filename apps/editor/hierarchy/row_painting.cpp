#include "editor/hierarchy/row_painting.hpp"

#include "editor/hierarchy/hierarchy_model.hpp"
#include "editor/theme/icons.hpp"

#include <QPainter>
#include <QWidget>

namespace tenon::editor {
namespace {

constexpr int indent = 14;
constexpr int arrow_width = 18;
constexpr int icon_width = 17;
constexpr int toggle_width = 20;

/// The width in pixels that stays available for the name, however deep the row is.
constexpr int least_text_width = 48;

void paint_icon(QPainter& painter, const QRect& around, const QIcon& picture, int size) {
    QRect rect{0, 0, size, size};
    rect.moveCenter(around.center());
    picture.paint(&painter, rect);
}

void paint_background(QPainter& painter, const QRect& rect, const RowState& state) {
    if (state.selected) {
        painter.fillRect(rect, state.has_keyboard ? colors::selection : colors::hover);
    } else if (state.is_scene) {
        painter.fillRect(rect.adjusted(0, 0, 0, -1), colors::header);
    } else if (state.hovered) {
        painter.fillRect(rect, colors::header);
    }
}

void paint_toggle(QPainter& painter, const QRect& rect, ToggleState toggle, bool hovered, std::string_view on,
                  std::string_view off) {
    if (toggle != ToggleState::none) {
        paint_icon(painter, rect, icon(on, toggle == ToggleState::own ? colors::text : colors::disabled_text),
                   13);
    } else if (hovered) {
        paint_icon(painter, rect, icon(off, colors::dim_text), 13);
    }
}

void paint_name(QPainter& painter, QRect rect, const QModelIndex& index, const RowState& state) {
    const auto fault = index.data(HierarchyModel::problem_role).value<QIcon>();
    rect.setRight(rect.right() - (fault.isNull() ? 0 : toggle_width));
    const auto color = index.data(Qt::ForegroundRole).value<QColor>();
    painter.setPen(state.selected && state.faded ? color.lighter(145) : color);
    painter.setFont(index.data(Qt::FontRole).value<QFont>());
    constexpr int longest = 500;  // Names can be any length, but more characters than this never fit.
    const QString name = index.data().toString().left(longest).replace('\n', ' ');
    QRect used;
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(name, state.is_scene ? Qt::ElideMiddle : Qt::ElideRight,
                                                      rect.width()),
                     &used);
    paint_icon(painter, {used.right() + 2, rect.top(), toggle_width, rect.height()}, fault, 13);
}

}  // namespace

RowLayout::RowLayout(const QRect& row, int depth) : whole(row) {
    const auto column = [&](int left, int width) { return QRect{left, row.top(), width, row.height()}; };
    lock = column(row.right() - toggle_width, toggle_width);
    eye = lock.translated(-toggle_width, 0);
    open = eye.translated(-toggle_width, 0);
    const int deepest = std::max(indent, eye.left() - least_text_width - icon_width - arrow_width);
    arrow = column(std::min(depth * indent, deepest), arrow_width);
    icon = column(arrow.right() + 1, icon_width);
    text = column(icon.right() + 5, 0);
    text.setRight(lock.right());
}

int RowLayout::depth_at(int x) {
    return (x - arrow_width) / indent;
}

void paint_row(QPainter& painter, const RowLayout& layout, const QModelIndex& index, const RowState& state) {
    paint_background(painter, layout.whole, state);
    if (state.unfolded) {
        paint_icon(painter, layout.arrow,
                   icon(*state.unfolded ? "caret-down" : "caret-right", colors::dim_text), 11);
    }
    painter.setOpacity(state.faded ? 0.4 : 1);
    paint_icon(painter, layout.icon, index.data(Qt::DecorationRole).value<QIcon>(), 15);
    if (const auto badge = index.data(HierarchyModel::badge_role).value<QIcon>(); !badge.isNull()) {
        const QRect corner = layout.icon.translated(6, 5);
        paint_icon(painter, corner, icon("circle", colors::frame), 12);
        paint_icon(painter, corner, badge, 10);
    }
    painter.setOpacity(1);

    QRect text = layout.text;
    if (state.is_scene) {
        paint_icon(painter, layout.lock, icon("ellipsis-vertical", colors::dim_text), 13);
        text.setRight(layout.lock.left());
    } else if (state.hovered || state.hidden != ToggleState::none || state.locked != ToggleState::none) {
        paint_toggle(painter, layout.eye, state.hidden, state.hovered, "eye-slash", "eye");
        paint_toggle(painter, layout.lock, state.locked, state.hovered, "lock", "lock-open");
        text.setRight(layout.eye.left());
    }
    if (state.opens_prefab) {
        paint_icon(painter, layout.open, icon("chevron-right", colors::accent_text), 12);
        text.setRight(layout.open.left());
    }
    paint_name(painter, text, index, state);
}

void paint_drop_into(QPainter& painter, const RowLayout& layout, QColor color) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({color, 1.5});
    color.setAlpha(40);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF{layout.whole}.adjusted(1, 1, -1, -1), 3, 3);
}

void paint_drop_above(QPainter& painter, const RowLayout& layout, QColor color) {
    constexpr double radius = 3;
    const QPointF start(layout.icon.left(), layout.whole.top());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({color, 2});
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(start - QPointF{radius, 0}, radius, radius);
    painter.drawLine(start, QPointF(layout.whole.right() - 2, start.y()));
}

QPixmap drag_picture(const QWidget& source, const QIcon& icon, const QString& text) {
    constexpr int widest_text = 220;
    constexpr int margin = 4;
    const QString shown = source.fontMetrics().elidedText(text, Qt::ElideRight, widest_text);
    const int text_left = icon_width + (2 * margin);
    const QRect rect{0, 0, text_left + source.fontMetrics().horizontalAdvance(shown) + (2 * margin),
                     hierarchy_row_height};
    QPixmap picture{rect.size() * source.devicePixelRatio()};
    picture.setDevicePixelRatio(source.devicePixelRatio());
    picture.fill(colors::button);
    QPainter painter{&picture};
    paint_icon(painter, {margin, 0, icon_width, rect.height()}, icon, 15);
    painter.setPen(colors::text);
    painter.drawText(rect.adjusted(text_left, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, shown);
    return picture;
}

void paint_note(QPainter& painter, const QRect& area, Qt::Alignment side, const QString& text) {
    constexpr QMargins padding{8, 6, 8, 6};
    const int flags = static_cast<int>(side | Qt::AlignHCenter) | Qt::TextWordWrap;
    painter.setFont({});
    const QRect used = painter.boundingRect(area - padding, flags, text) + padding;
    painter.fillRect(QRect{area.left(), used.top(), area.width(), used.height()}, colors::frame);
    painter.setPen(colors::text);
    painter.drawText(area - padding, flags, text);
}

}  // namespace tenon::editor
