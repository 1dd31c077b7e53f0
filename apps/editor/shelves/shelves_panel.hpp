// The creation shelves: what can be dragged into the Scene view or onto the Hierarchy, or double-clicked.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

QWidget* make_shelves_panel(EditorContext& context);

}  // namespace tenon::editor
