// The undo history as a list. A click on a row goes back or forward to the state after that step.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_history_panel(EditorContext& context);

}  // namespace tenon::editor
