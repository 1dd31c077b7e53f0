// The File menu's items for scenes: making, opening, saving and closing them.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_scene_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
