// The command palette, which finds an action by fuzzy search and runs it.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_command_palette(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
