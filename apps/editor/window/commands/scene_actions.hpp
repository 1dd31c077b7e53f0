// The File menu's items for scenes: making, opening, saving and closing them.
#pragma once

namespace tenon::editor {

class EditorContext;
class MainWindow;

void add_scene_actions(EditorContext& context, MainWindow& window);

}  // namespace tenon::editor
