// The Entity > Prefab menu.
#pragma once

class QMenu;
class QWidget;

namespace tenon::editor {

class EditorContext;

void add_prefab_actions(EditorContext& context, QWidget& window);

/// For a context menu: those of the actions that apply to the selection.
void add_prefab_items(QMenu& menu, EditorContext& context);

}  // namespace tenon::editor
