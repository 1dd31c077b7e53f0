// The drags that select entities and transform them.
#pragma once

#include "editor/scene_view/drag.hpp"

namespace tenon::editor {

/// A click, or once the pointer has travelled, a box.
[[nodiscard]] std::unique_ptr<Drag> begin_selecting(SceneState& state, const Pointer& pointer);

/// Moves, turns or scales the selection.
[[nodiscard]] std::unique_ptr<Drag> begin_handle_drag(SceneState& state, const Gizmo& gizmo, Handle handle,
                                                      const Pointer& pointer);

}  // namespace tenon::editor
