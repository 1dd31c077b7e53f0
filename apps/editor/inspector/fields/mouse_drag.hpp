// Adds left-button dragging to any widget, for scrubbing, sliders and reordering. Escape cancels a drag.
#pragma once

#include <QPoint>
#include <functional>

class QMouseEvent;
class QWidget;

namespace tenon::editor {

/// Every callback is optional.
struct DragResponse {
    bool begins_on_press = false;  ///< If false, the drag begins after the pointer moves a few pixels.
    std::function<void(QPoint global)> began;
    std::function<void(const QMouseEvent&)> moved;
    std::function<void(bool accepted)> ended;
    std::function<void()> clicked;  ///< Called for a press and release without a drag.
};

void on_drag(QWidget& widget, DragResponse response);

struct Reordering {
    /// Returns the widgets among which the item can move, from top to bottom. They share one parent.
    std::function<std::vector<QWidget*>()> siblings;
    std::function<void(std::size_t from, std::size_t to)> move;
    std::function<void()> clicked;
};

/// Lets the user reorder `item` by dragging `handle`. A line shows where it will be dropped.
void on_reorder(QWidget& handle, QWidget& item, Reordering reordering);

}  // namespace tenon::editor
