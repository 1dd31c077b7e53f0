// The bar above the Scene view while a prefab is open: the way from the scenes to it, and the way back.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_breadcrumbs(EditorContext& context);

}  // namespace tenon::editor
