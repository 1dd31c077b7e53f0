// The Project Settings dialog, which edits tenon.json. Only the settings that the user changes are written.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void edit_project_settings(EditorContext& context, QWidget& parent);

}  // namespace tenon::editor
