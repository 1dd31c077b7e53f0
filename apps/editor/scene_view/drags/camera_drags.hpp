// The drags that move the Scene view's camera.
#pragma once

#include "editor/scene_view/drags/drag.hpp"

namespace tenon::editor {

/// Returns null if the press does not start a camera drag.
[[nodiscard]] std::unique_ptr<Drag> begin_camera_drag(SceneState& state, Qt::MouseButton button,
                                                      const Pointer& pointer);

}  // namespace tenon::editor
