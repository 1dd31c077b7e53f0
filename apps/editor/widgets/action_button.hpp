// The small button that a panel's toolbar has for an action.
#pragma once

#include <QToolButton>

namespace tenon::editor {

/// The button has the action's object name, and never takes the keyboard focus.
[[nodiscard]] inline QToolButton* action_button(QAction* action,
                                                Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({13, 13});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

}  // namespace tenon::editor
