// The Code menu, which creates source files from templates and controls how the project's code is built.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_code_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
