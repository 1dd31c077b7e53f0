// The actions on the project as a whole: going to another, its settings, exporting, and leaving the editor.
#pragma once

namespace tenon::editor {

class EditorContext;
class MainWindow;

void add_project_actions(EditorContext& context, MainWindow& window);

}  // namespace tenon::editor
