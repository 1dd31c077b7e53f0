// The Hierarchy: the open scenes and their entities, as a tree.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_hierarchy_panel(EditorContext& context);

}  // namespace tenon::editor
