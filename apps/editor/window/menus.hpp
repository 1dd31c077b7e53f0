// The menu bar, made from what the actions say about themselves.
#pragma once

class QMainWindow;

namespace tenon::editor {

class Actions;

/// Also makes the shortcuts work of actions that are in no menu.
void install_menus(QMainWindow& window, Actions& actions);

}  // namespace tenon::editor
