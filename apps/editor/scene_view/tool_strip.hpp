// The toolbar above the Scene view, with the tools, the handle placement and the snapping steps.
#pragma once

class QWidget;

namespace tenon::editor {

class SceneState;

/// Call add_view_actions() first.
[[nodiscard]] QWidget* make_tool_strip(SceneState& state);

}  // namespace tenon::editor
