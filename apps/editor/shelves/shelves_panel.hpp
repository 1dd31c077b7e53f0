// The Shelves panel. Its ready-made entities can be dragged into the Scene view or the Hierarchy, or
// double-clicked.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

QWidget* make_shelves_panel(EditorContext& context);

}  // namespace tenon::editor
