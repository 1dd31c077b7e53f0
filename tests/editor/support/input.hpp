// What a person does with the mouse and the keyboard. It enters through the window, so focus, shortcuts and
// whatever covers a widget all count. Each function returns once the editor has caught up.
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

/// The middle of the first row with that text, at any depth, scrolled into view. Throws if there is none.
[[nodiscard]] Spot row(QAbstractItemView& view, const QString& text);

/// The text of each row, depth first.
[[nodiscard]] std::vector<std::string> rows_of(const QAbstractItemView& view);

/// Scrolls the spot into view first.
void click(const Spot& spot, const Press& press = {});
void double_click(const Spot& spot);

/// Also serves for drag and drop. `before_release` runs at the end of the way.
void drag(const Spot& from, const Spot& to, const Press& press = {},
          const std::function<void()>& before_release = {});

/// Positive steps are away from the person.
void turn_wheel(const Spot& spot, int steps);

// These go to whatever has the keyboard.

void type(const QString& text);

/// Such as "Ctrl+S" or "Return".
void press(const char* keys);

/// Clicks a text box, types over its content, and presses Return.
void enter(QWidget& box, const QString& text);

// Through the X server, which alone says where on the keyboard a key is. Names are X's: "w", "space", "Up".
void key_down(const char* name);
void key_up(const char* name);

/// Handles the events that are due, and those that follow from them.
void settle();

/// Handles events until the condition holds. False if it still does not after wait_limit.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace tenon::testing
