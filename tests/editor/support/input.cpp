#include "editor/support/input.hpp"

#include "support/programs.hpp"
#include "support/waiting.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

namespace tenon::testing {
namespace {

QWindow* window_of(const Spot& spot) {
    return spot.widget->window()->windowHandle();
}

QPoint in_window(const Spot& spot) {
    return spot.widget->mapTo(spot.widget->window(), spot.position);
}

void reach(const Spot& spot) {
    settle();
    if (!spot.widget->isVisible()) {
        throw std::runtime_error{"the widget '" + spot.widget->objectName().toStdString() + "' is not shown"};
    }
    activate(*spot.widget->window());
    for (QWidget* above = spot.widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above);
            area != nullptr && area->widget()->isAncestorOf(spot.widget)) {
            const QPoint point = spot.widget->mapTo(area->widget(), spot.position);
            area->ensureVisible(point.x(), point.y());
        }
    }
}

QWindow* keyboard_window() {
    // A closed dialog keeps the keyboard focus for a moment, so wait for a visible window.
    const auto has_keyboard = [] {
        const QWindow* window = QGuiApplication::focusWindow();
        return window != nullptr && window->isVisible();
    };
    if (!eventually(has_keyboard)) {
        throw std::runtime_error{"no window has the keyboard"};
    }
    return QGuiApplication::focusWindow();
}

void list_rows(const QAbstractItemModel& model, const QModelIndex& parent, std::vector<QModelIndex>& rows) {
    for (int index = 0; index < model.rowCount(parent); ++index) {
        const QModelIndex child = rows.emplace_back(model.index(index, 0, parent));
        if (model.hasChildren(child)) {
            list_rows(model, child, rows);
        }
    }
}

std::vector<QModelIndex> all_rows(const QAbstractItemView& view) {
    settle();
    std::vector<QModelIndex> rows;
    list_rows(*view.model(), view.rootIndex(), rows);
    return rows;
}

void run_xdotool(const char* command, const char* key) {
    const Outcome outcome = run_program({.program = TENON_XDOTOOL, .arguments = {command, key}});
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    QGuiApplication::sync();
    settle();
}

}  // namespace

void activate(QWidget& window) {
    // isActiveWindow() would be true for a dialog while its parent still has the keyboard focus.
    const auto has_keyboard = [&] { return QApplication::activeWindow() == &window; };
    if (!has_keyboard() && window.windowType() != Qt::Popup) {
        window.activateWindow();
        EXPECT_TRUE(eventually(has_keyboard));
    }
}

Spot row(QAbstractItemView& view, const QString& text) {
    for (const QModelIndex& index : all_rows(view)) {
        if (index.data().toString() == text) {
            view.scrollTo(index);
            return {*view.viewport(), view.visualRect(index).intersected(view.viewport()->rect()).center()};
        }
    }
    throw std::runtime_error{"there is no row '" + text.toStdString() + "'"};
}

std::vector<std::string> rows_of(const QAbstractItemView& view) {
    std::vector<std::string> texts;
    for (const QModelIndex& index : all_rows(view)) {
        texts.push_back(index.data().toString().toStdString());
    }
    return texts;
}

void click(const Spot& spot, const Press& press) {
    reach(spot);
    QTest::mouseClick(window_of(spot), press.button, press.modifiers, in_window(spot));
    settle();
}

void double_click(const Spot& spot) {
    reach(spot);
    QTest::mouseDClick(window_of(spot), Qt::LeftButton, {}, in_window(spot));
    settle();
}

void drag(const Spot& from, const Spot& to, const Press& press, const std::function<void()>& before_release) {
    constexpr int moves = 12;
    reach(from);
    QWindow* window = window_of(from);
    const QPoint start = in_window(from);
    const QPoint end = window->mapFromGlobal(to.widget->mapToGlobal(to.position));
    QTest::mousePress(window, press.button, press.modifiers, start);

    // A move may start a QDrag, which blocks until the drop. So the steps run from the event loop, and each
    // step schedules the next one before it moves the mouse.
    bool released = false;
    std::function<void(int)> step = [&](int number) {
        if (number > moves) {
            if (before_release) {
                before_release();
            }
            QTest::mouseRelease(window, press.button, press.modifiers, end);
            released = true;
            return;
        }
        QTimer::singleShot(10, [&step, number] { step(number + 1); });
        const QPoint point = start + (end - start) * number / moves;
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, press.modifiers, point);
    };
    step(1);
    EXPECT_TRUE(eventually([&] { return released; }));
    settle();
}

void turn_wheel(const Spot& spot, int steps) {
    reach(spot);
    QTest::wheelEvent(window_of(spot), in_window(spot), {0, steps * 120});
    settle();
}

void type(const QString& text) {
    for (const QChar letter : text) {
        const auto key = static_cast<Qt::Key>(letter.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, keyboard_window(), key, QString{letter}, {});
    }
    settle();
}

void press(const char* keys) {
    QTest::keySequence(keyboard_window(), QKeySequence{keys});
    settle();
}

void enter(QWidget& box, const QString& text) {
    click(box);
    press("Ctrl+A");
    type(text);
    press("Return");
}

void key_down(const char* name) {
    run_xdotool("keydown", name);
}

void key_up(const char* name) {
    run_xdotool("keyup", name);
}

void settle() {
    constexpr int rounds = 4;  // One round each for the edit, the refresh, the layout and painting.
    for (int round = 0; round < rounds; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, QDeadlineTimer{wait_limit});
}

}  // namespace tenon::testing
