// The bar above the Scene view while a prefab is open. It shows the path from the scenes to the prefab, and
// has a Back button.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_breadcrumbs(EditorContext& context);

}  // namespace tenon::editor
