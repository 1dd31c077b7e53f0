// The actions on the project as a whole: going to another, its settings, exporting, and leaving the editor.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_project_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
