// The Entity > Prefab menu.
#pragma once

class QMenu;
class QWidget;

namespace tenon::editor {

class EditorContext;

void add_prefab_actions(EditorContext& context, QWidget& window);

/// Adds the prefab actions that apply to the selection to a context menu.
void add_prefab_items(QMenu& menu, EditorContext& context);

}  // namespace tenon::editor
