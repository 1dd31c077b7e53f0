// Closing scenes, after asking about unsaved changes, open prefab views and edits made during play.
#pragma once

class QWidget;

namespace tenon {
class OpenScene;
}

namespace tenon::editor {

class EditorContext;

void close_scene(EditorContext& context, QWidget& parent, OpenScene& scene);

/// Offers to save every open scene and prefab that is modified. False if the person cancelled.
[[nodiscard]] bool may_close_scenes(EditorContext& context, QWidget& parent);

}  // namespace tenon::editor
