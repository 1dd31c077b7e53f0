// The Play menu.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_play_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
