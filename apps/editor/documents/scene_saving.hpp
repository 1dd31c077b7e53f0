// Saves and reverts scenes and prefabs, and asks before anything would be lost.
#pragma once

#include <filesystem>

class QWidget;

namespace tenon {
class OpenScene;
class Project;
}  // namespace tenon

namespace tenon::editor {

class EditorContext;

/// Returns the folder in which a scene file dialog starts.
[[nodiscard]] std::filesystem::path scenes_folder(const Project& project);

/// Returns true if the scene has a file and unsaved changes.
[[nodiscard]] bool can_revert(const OpenScene& scene);

// Each function below returns false if the user cancels, or after showing an error.

bool save_scene(EditorContext& context, QWidget& parent, OpenScene& scene);
bool save_scene_as(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Stops play, and reloads the scene from its file. It does not ask first, because it can be undone.
bool revert_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Offers to save the scene or prefab, if it is modified.
[[nodiscard]] bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

}  // namespace tenon::editor
