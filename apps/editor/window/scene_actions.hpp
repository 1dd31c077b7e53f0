// The File menu: making, opening and saving scenes, with the questions that keep work from being lost.
#pragma once

class QWidget;

namespace tenon {
class OpenScene;
}

namespace tenon::editor {

class EditorContext;
class MainWindow;

void add_scene_actions(EditorContext& context, MainWindow& window);

// Each returns false if the person cancelled, or after showing an error.

bool save_scene(EditorContext& context, QWidget& parent, OpenScene& scene);
bool save_scene_as(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Ends play, and takes what the file holds. It asks nothing, as it can be undone.
bool revert_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Offers to save it first.
void close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Offers to save what is modified: that scene or prefab, or all that are open.
[[nodiscard]] bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);
[[nodiscard]] bool may_close_scenes(EditorContext& context, QWidget& parent);

}  // namespace tenon::editor
