// The drags that select entities and transform them.
#pragma once

#include "editor/scene_view/drags/drag.hpp"

namespace tenon::editor {

/// Starts a click selection, which becomes a box selection if the pointer moves far enough.
[[nodiscard]] std::unique_ptr<Drag> begin_selecting(SceneState& state, const Pointer& pointer);

/// Starts a drag that moves, rotates or scales the selection.
[[nodiscard]] std::unique_ptr<Drag> begin_handle_drag(SceneState& state, const Gizmo& gizmo, Handle handle,
                                                      const Pointer& pointer);

/// Starts a drag of a grip of one of the selection's handles.
[[nodiscard]] std::unique_ptr<Drag> begin_grip_drag(SceneState& state, const Grip& grip,
                                                    const Pointer& pointer);

}  // namespace tenon::editor
