// Where the pieces of a Hierarchy row lie, and how they are drawn.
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

    /// The depth whose icon lies at `x`.
    [[nodiscard]] static int depth_at(int x);

    QRect whole;
    QRect arrow;
    QRect icon;
    QRect text;
    QRect open;  ///< For an instance, the way into its prefab.
    QRect eye;
    QRect lock;  ///< A scene has its menu button here.
};

/// Whether a row is hidden, or locked.
enum class Cover : std::uint8_t { none, own, from_above };

struct RowState {
    bool is_scene = false;
    bool selected = false;
    bool has_keyboard = false;
    bool hovered = false;
    bool faded = false;
    bool opens_prefab = false;
    std::optional<bool> unfolded;  ///< Empty if it cannot be folded.
    Cover hidden = Cover::none;
    Cover locked = Cover::none;
};

void paint_row(QPainter& painter, const RowLayout& layout, const QModelIndex& index, const RowState& state);

// Where a drop would go: into a row, or on a line above it.
void paint_drop_into(QPainter& painter, const RowLayout& layout, QColor color);
void paint_drop_above(QPainter& painter, const RowLayout& layout, QColor color);

/// What follows the pointer during a drag.
[[nodiscard]] QPixmap drag_picture(const QWidget& source, const QIcon& icon, const QString& text);

/// A note across `area`, at its top or bottom.
void paint_note(QPainter& painter, const QRect& area, Qt::Alignment side, const QString& text);

}  // namespace tenon::editor
