// The bar above the Scene view: the tools, where their handles sit, and the steps of snapping.
#pragma once

class QWidget;

namespace tenon::editor {

class SceneState;

/// The view's actions must have been added.
[[nodiscard]] QWidget* make_tool_strip(SceneState& state);

}  // namespace tenon::editor
