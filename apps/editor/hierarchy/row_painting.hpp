// The layout and painting of a Hierarchy row.
#pragma once

#include <QModelIndex>
#include <QPixmap>
#include <QRect>

class QPainter;

namespace tenon::editor {

inline constexpr int hierarchy_row_height = 22;

struct RowLayout {
    /// `depth` is 0 for a scene.
    RowLayout(const QRect& row, int depth);

    /// Returns the depth at which a row's icon would be at `x`.
    [[nodiscard]] static int depth_at(int x);

    QRect whole;
    QRect arrow;
    QRect icon;
    QRect text;
    QRect open;  ///< The button that opens an instance's prefab.
    QRect eye;
    QRect lock;  ///< A scene row has its menu button here instead.
};

/// Whether a row is hidden (or locked), either by its own setting or by an ancestor's.
enum class ToggleState : std::uint8_t { none, own, inherited };

struct RowState {
    bool is_scene = false;
    bool selected = false;
    bool has_keyboard = false;
    bool hovered = false;
    bool faded = false;
    bool opens_prefab = false;
    std::optional<bool> unfolded;  ///< Empty if the row cannot be collapsed.
    ToggleState hidden = ToggleState::none;
    ToggleState locked = ToggleState::none;
};

void paint_row(QPainter& painter, const RowLayout& layout, const QModelIndex& index, const RowState& state);

// These draw the drop indicator: a frame around a row, or a line above it.
void paint_drop_into(QPainter& painter, const RowLayout& layout, QColor color);
void paint_drop_above(QPainter& painter, const RowLayout& layout, QColor color);

/// Returns the image that follows the pointer during a drag.
[[nodiscard]] QPixmap drag_picture(const QWidget& source, const QIcon& icon, const QString& text);

/// Draws a message across the top or bottom of `area`.
void paint_note(QPainter& painter, const QRect& area, Qt::Alignment side, const QString& text);

}  // namespace tenon::editor
