#include "editor/hierarchy/entity_shortcuts.hpp"

#include <QAction>
#include <QApplication>

namespace tenon::editor {
namespace {

bool lies_in(const QWidget* widget, const QString& panel) {
    while (widget != nullptr && widget->objectName() != panel) {
        widget = widget->parentWidget();
    }
    return widget != nullptr;
}

bool reaches(Reach reach, const QWidget& widget) {
    if (widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox") ||
        widget.inherits("QPlainTextEdit") || widget.window()->isModal()) {
        return false;
    }
    if (reach == Reach::all_but_game) {
        return !lies_in(&widget, "game");
    }
    return lies_in(&widget, "scene") || (reach == Reach::with_inspector && lies_in(&widget, "inspector"));
}

}  // namespace

EntityShortcuts::EntityShortcuts(QWidget& home) : home_(&home) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { lend_to(now); });
}

void EntityShortcuts::add(QAction& action, Reach reach) {
    action.setShortcutContext(Qt::WidgetShortcut);
    actions_.emplace_back(&action, reach);
}

void EntityShortcuts::lend_to(QWidget* widget) {
    // These take the focus when they are used by keyboard, and would show the actions as items of their own.
    const bool lists_actions =
        widget != nullptr && (widget->inherits("QMenu") || widget->inherits("QMenuBar") ||
                              widget->inherits("QToolBar") || widget->inherits("QToolButton"));
    const QPointer<QWidget> former =
        std::exchange(borrower_, widget != home_ && !lists_actions ? widget : nullptr);
    for (const auto& [action, reach] : actions_) {
        if (former) {
            former->removeAction(action);
        }
        if (borrower_ && reaches(reach, *borrower_)) {
            borrower_->addAction(action);
        }
    }
}

}  // namespace tenon::editor
