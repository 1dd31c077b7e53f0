#include "editor/support/dialog_answers.hpp"

#include "editor/support/input.hpp"

#include <QAbstractButton>
#include <QDialog>
#include <QPointer>
#include <QTest>

namespace tenon::testing {
namespace {

template <class T>
T& with_text(const QList<T*>& candidates, const QString& text) {
    for (T* candidate : candidates) {
        if (candidate->text().remove('&') == text) {
            return *candidate;
        }
    }
    throw std::runtime_error{"there is no '" + text.toStdString() + "' to choose"};
}

/// Releases the right button, as a user would. A context menu opens on the press, and may block the click
/// before its release.
void let_go_of_right_button(QWidget& shown) {
    if (QGuiApplication::mouseButtons().testFlag(Qt::RightButton)) {
        QTest::mouseRelease(shown.windowHandle(), Qt::RightButton, {}, {1, 1});
    }
}

}  // namespace

DialogAnswers::DialogAnswers() {
    qApp->installEventFilter(this);
}

DialogAnswers::~DialogAnswers() {
    EXPECT_TRUE(for_dialogs_.empty()) << "a dialog that the test expected never opened";
    EXPECT_TRUE(for_menus_.empty()) << "a menu that the test expected never opened";
}

void DialogAnswers::press_button(const QString& text) {
    expect_dialog(
        [text](QWidget& dialog) { click(with_text(dialog.findChildren<QAbstractButton*>(), text)); });
}

void enter_file(QWidget& dialog, const std::filesystem::path& file) {
    // Set the text instead of typing it, because typing would open the list of completions.
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    click(*name);
    name->setText(QString::fromStdString(file));
    press("Return");
}

void DialogAnswers::choose_file(const std::filesystem::path& file) {
    expect_dialog([file](QWidget& dialog) { enter_file(dialog, file); });
}

void DialogAnswers::choose_item(const QStringList& path) {
    expect_menu([path](QWidget& popup) {
        auto* menu = qobject_cast<QMenu*>(&popup);
        for (const QString& text : path) {
            ASSERT_TRUE(menu != nullptr && eventually([menu] { return menu->isVisible(); }));
            QAction& item = with_text(menu->actions(), text);
            QMenu* submenu = item.menu();
            click({*menu, menu->actionGeometry(&item).center()});
            menu = submenu;
        }
    });
}

bool DialogAnswers::eventFilter(QObject* object, QEvent* event) {
    if (event->type() != QEvent::Show || event->spontaneous()) {
        return false;
    }
    const auto* dialog = qobject_cast<QDialog*>(object);
    const auto* menu = qobject_cast<QMenu*>(object);
    const bool is_submenu =
        menu != nullptr && std::ranges::any_of(QApplication::topLevelWidgets(), [&](QWidget* other) {
            return other != menu && other->inherits("QMenu") && other->isVisible();
        });
    if ((dialog != nullptr && dialog->isModal()) || (menu != nullptr && !is_submenu)) {
        QTimer::singleShot(0, object, [this, object] { answer(*static_cast<QWidget*>(object)); });
    }
    return false;
}

void DialogAnswers::answer(QWidget& dialog) {
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        text_ += label->text().toStdString() + '\n';
    }
    const QPointer<QWidget> alive = &dialog;
    const QPointer<QWidget> opener = dialog.parentWidget();
    std::deque<Response>& responses = dialog.inherits("QMenu") ? for_menus_ : for_dialogs_;
    if (responses.empty() && for_others_ && dialog.inherits("QDialog")) {
        responses.push_back(for_others_);
    }
    try {
        let_go_of_right_button(dialog);
        if (responses.empty()) {
            throw std::runtime_error{"an unexpected dialog or menu opened"};
        }
        const auto respond = std::move(responses.front());
        responses.pop_front();
        activate(dialog);
        respond(dialog);
        if (alive && alive->isVisible() && alive->inherits("QDialog")) {
            throw std::runtime_error{"the answer left the dialog open"};
        }
    } catch (const std::exception& error) {  // An exception must not pass through Qt's event loop.
        ADD_FAILURE() << error.what() << '\n' << text_;
        if (alive) {
            alive->close();
        }
    }
    if (opener) {
        opener->activateWindow();  // A window manager would do this.
    }
}

}  // namespace tenon::testing
