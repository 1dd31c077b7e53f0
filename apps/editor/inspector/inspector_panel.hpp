// The Inspector: the selected entities' fields, and the attributes of their kind and components.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_inspector_panel(EditorContext& context);

}  // namespace tenon::editor
