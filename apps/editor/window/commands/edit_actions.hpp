// The Edit menu's Undo and Redo.
#pragma once

namespace tenon::editor {

class EditorContext;

void add_edit_actions(EditorContext& context);

}  // namespace tenon::editor
