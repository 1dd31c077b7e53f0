// Saves and reverts scenes and prefabs, and asks before anything would be lost.
#pragma once

class QWidget;

namespace tenon {
class OpenScene;
}  // namespace tenon

namespace tenon::editor {

class EditorContext;
struct Question;

/// Returns true if the scene has a file and unsaved changes.
[[nodiscard]] bool can_revert(const OpenScene& scene);

// Each function below returns false if the user cancels, or after showing an error.

bool save_scene(EditorContext& context, QWidget& parent, OpenScene& scene);
bool save_scene_as(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Stops play, and reloads the scene from its file. It does not ask first, because it can be undone.
bool revert_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Asks `question` if the scene or prefab is modified. Accepting saves it, and the alternative goes on
/// without saving.
[[nodiscard]] bool offer_to_save(EditorContext& context, QWidget& parent, OpenScene& scene,
                                 const Question& question);

/// Offers to save the scene or prefab, if it is modified.
[[nodiscard]] bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

}  // namespace tenon::editor
