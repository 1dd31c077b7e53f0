// The actions for the project as a whole: opening another project, settings, exporting and quitting.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_project_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
