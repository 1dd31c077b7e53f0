// The Code menu: new sources from templates, and how the project's code is built.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_code_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
