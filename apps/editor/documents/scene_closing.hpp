// Closes scenes, after asking about unsaved changes, open prefab views and play mode edits.
#pragma once

class QWidget;

namespace tenon {
class OpenScene;
}

namespace tenon::editor {

class EditorContext;

void close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Offers to save every modified scene and prefab. Returns false if the user cancels.
[[nodiscard]] bool may_close_scenes(EditorContext& context, QWidget& parent);

}  // namespace tenon::editor
