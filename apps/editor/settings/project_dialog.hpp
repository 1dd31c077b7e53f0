// Lets a person change the project's tenon.json. Only what they change is written.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void edit_project_settings(EditorContext& context, QWidget& parent);

}  // namespace tenon::editor
