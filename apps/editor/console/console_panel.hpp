// The Console: what the engine, the compiler and the project's code have reported.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_console_panel(EditorContext& context);

}  // namespace tenon::editor
