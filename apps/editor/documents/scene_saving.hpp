// Saving and reverting scenes and prefabs, with the questions that keep work from being lost.
#pragma once

#include <filesystem>

class QWidget;

namespace tenon {
class OpenScene;
class Project;
}  // namespace tenon

namespace tenon::editor {

class EditorContext;

/// Where a dialog that asks for a scene's file begins.
[[nodiscard]] std::filesystem::path scenes_folder(const Project& project);

/// Whether it has a file, and changes to take back.
[[nodiscard]] bool can_revert(const OpenScene& scene);

// Each returns false if the person cancelled, or after showing an error.

bool save_scene(EditorContext& context, QWidget& parent, OpenScene& scene);
bool save_scene_as(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Ends play, and takes what the file holds. It asks nothing, as it can be undone.
bool revert_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Offers to save the scene or prefab, if it is modified.
[[nodiscard]] bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

}  // namespace tenon::editor
