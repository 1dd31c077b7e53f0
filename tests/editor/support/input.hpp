// Simulated mouse and keyboard input. Events go through the window, so focus, shortcuts and overlapping
// widgets affect them. Each function returns after the editor has processed the input.
#pragma once

#include <QWidget>
#include <functional>

class QAbstractItemView;

namespace tenon::testing {

/// A point on the screen: the centre of a widget, or a position in it.
struct Spot {
    Spot(QWidget& widget) : Spot(widget, widget.rect().center()) {}
    Spot(QWidget& widget, QPointF position) : widget(&widget), position(position.toPoint()) {}

    [[nodiscard]] Spot moved(int right, int down) const { return {*widget, position + QPoint{right, down}}; }

    QWidget* widget;
    QPoint position;
};

struct Press {
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
};

/// Gives a window the keyboard focus, as a window manager would, and waits until the focus arrives.
void activate(QWidget& window);

/// Scrolls to the first row with that text, at any depth, and returns its centre. Throws if there is none.
[[nodiscard]] Spot row(QAbstractItemView& view, const QString& text);

/// Returns the text of each row, depth first.
[[nodiscard]] std::vector<std::string> rows_of(const QAbstractItemView& view);

/// Scrolls the spot into view, and clicks it.
void click(const Spot& spot, const Press& press = {});
void double_click(const Spot& spot);

/// Drags the mouse, also for drag and drop. `before_release` runs at the destination, before the button is
/// released.
void drag(const Spot& from, const Spot& to, const Press& press = {},
          const std::function<void()>& before_release = {});

/// Turns the mouse wheel. Positive steps are away from the user.
void turn_wheel(const Spot& spot, int steps);

// These send keys to the widget that has the keyboard focus.

void type(const QString& text);

/// Presses a key sequence, such as "Ctrl+S" or "Return".
void press(const char* keys);

/// Clicks a text box, types over its content, and presses Return.
void enter(QWidget& box, const QString& text);

// These go through the X server, because only it provides a key's physical position. They use X key names,
// such as "w", "space" and "Up".
void key_down(const char* name);
void key_up(const char* name);

/// Processes the pending events, and the events that they cause.
void settle();

/// Processes events until the condition is true. Returns false if it is still false after wait_limit.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace tenon::testing
