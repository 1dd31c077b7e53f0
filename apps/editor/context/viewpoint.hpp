// Where the Scene view looks, for any panel. Its camera is kept in the view state, scene by scene.
#pragma once

#include "authoring/scene_view/editor_camera.hpp"

namespace tenon::editor {

class EditorContext;

// Each is for the first of the open scenes.
[[nodiscard]] std::optional<EditorCamera> remembered_camera(EditorContext& context);
void remember_camera(EditorContext& context, const EditorCamera& camera);

/// The fields of a new entity for the top of a scene, with a position that rests it on whatever is in the
/// middle of the Scene view.
[[nodiscard]] Value placed_in_view(EditorContext& context, const Value& fields);

}  // namespace tenon::editor
