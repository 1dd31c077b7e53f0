// Builds the menu bar from the registered actions.
#pragma once

class QMainWindow;

namespace tenon::editor {

class Actions;

/// Also enables the shortcuts of actions that are in no menu.
void install_menus(QMainWindow& window, Actions& actions);

}  // namespace tenon::editor
