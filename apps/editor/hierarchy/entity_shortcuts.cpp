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

bool reaches(ShortcutScope reach, const QWidget& widget) {
    if (widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox") ||
        widget.inherits("QPlainTextEdit") || widget.window()->isModal()) {
        return false;
    }
    if (reach == ShortcutScope::all_but_game) {
        return !lies_in(&widget, "game");
    }
    return lies_in(&widget, "scene") ||
           (reach == ShortcutScope::with_inspector && lies_in(&widget, "inspector"));
}

}  // namespace

EntityShortcuts::EntityShortcuts(QWidget& home) : home_(&home) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { attach_to(now); });
}

void EntityShortcuts::add(QAction& action, ShortcutScope reach) {
    action.setShortcutContext(Qt::WidgetShortcut);
    actions_.emplace_back(&action, reach);
}

void EntityShortcuts::attach_to(QWidget* widget) {
    // These widgets take focus when used with the keyboard, and would display the added actions as their own
    // items.
    const bool lists_actions =
        widget != nullptr && (widget->inherits("QMenu") || widget->inherits("QMenuBar") ||
                              widget->inherits("QToolBar") || widget->inherits("QToolButton"));
    const QPointer<QWidget> former =
        std::exchange(attached_to_, widget != home_ && !lists_actions ? widget : nullptr);
    for (const auto& [action, reach] : actions_) {
        if (former) {
            former->removeAction(action);
        }
        if (attached_to_ && reaches(reach, *attached_to_)) {
            attached_to_->addAction(action);
        }
    }
}

}  // namespace tenon::editor
