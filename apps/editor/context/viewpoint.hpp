// Gives any panel access to the Scene view's camera, which is stored in the view state for each scene.
#pragma once

#include "authoring/scene_view/editor_camera.hpp"

namespace tenon::editor {

class EditorContext;

// These read and write the camera of the first open scene.
[[nodiscard]] std::optional<EditorCamera> remembered_camera(EditorContext& context);
void remember_camera(EditorContext& context, const EditorCamera& camera);

/// The key of the Scene view's ToolSettings in the view state.
inline constexpr std::string_view tools_key = "scene.tools";

/// Returns the Scene view's move step, in metres.
[[nodiscard]] float grid_step(EditorContext& context);

/// Returns the fields of a new root entity, positioned to rest on the surface at the centre of the Scene
/// view.
[[nodiscard]] Value placed_in_view(EditorContext& context, const Value& fields);

}  // namespace tenon::editor
