// Lets any widget be dragged with the left button, for scrubbing, sliding and reordering. Escape cancels.
#pragma once

#include <QPoint>
#include <functional>

class QMouseEvent;
class QWidget;

namespace tenon::editor {

/// Each function is optional.
struct DragResponse {
    bool begins_on_press = false;  ///< Otherwise it takes a few pixels.
    std::function<void(QPoint global)> began;
    std::function<void(const QMouseEvent&)> moved;
    std::function<void(bool accepted)> ended;
    std::function<void()> clicked;  ///< For a press and release that were no drag.
};

void on_drag(QWidget& widget, DragResponse response);

struct Reordering {
    /// The widgets among which it can move, from the top down. They have one parent.
    std::function<std::vector<QWidget*>()> siblings;
    std::function<void(std::size_t from, std::size_t to)> move;
    std::function<void()> clicked;
};

/// Dragging `handle` shows a line where `item` would land.
void on_reorder(QWidget& handle, QWidget& item, Reordering reordering);

}  // namespace tenon::editor
