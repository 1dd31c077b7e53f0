// Puts the items of the project's EditorMenuPlugins among the actions, and so into the menus and the palette.
#pragma once

class QObject;

namespace tenon::editor {

class EditorContext;

/// They follow the code for as long as `owner` lives. Add all other actions first, as theirs are the
/// shortcuts that count.
void add_plugin_menu_actions(EditorContext& context, QObject& owner);

}  // namespace tenon::editor
