// The File menu's items for creating, opening, saving and closing scenes.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_scene_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
