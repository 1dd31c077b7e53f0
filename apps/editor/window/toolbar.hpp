// The toolbar under the menus, with save and undo on the left and the play buttons in the middle.
#pragma once

class QToolBar;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QToolBar* make_toolbar(EditorContext& context);

}  // namespace tenon::editor
