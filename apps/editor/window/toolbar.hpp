// The bar under the menus: saving and undo at the left, and play in the middle.
#pragma once

class QToolBar;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QToolBar* make_toolbar(EditorContext& context);

}  // namespace tenon::editor
