// The Inspector: the selected entity's fields, and the attributes of its kind and components.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_inspector_panel(EditorContext& context);

}  // namespace tenon::editor
