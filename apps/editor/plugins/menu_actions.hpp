// Registers the items of the project's EditorMenuPlugins as actions, so they appear in the menus and the
// command palette.
#pragma once

class QObject;

namespace tenon::editor {

class EditorContext;

/// Adds the actions, and updates them on each code reload while `owner` exists. Add all other actions first,
/// because their shortcuts take priority.
void add_plugin_menu_actions(EditorContext& context, QObject& owner);

}  // namespace tenon::editor
