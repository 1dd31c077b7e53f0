// The Console, which shows messages from the engine, the compiler and the project's code, and has a prompt.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_console_panel(EditorContext& context);

}  // namespace tenon::editor
