// The Scene view: the world through the editor's own camera, where entities are picked, moved and dropped.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_scene_panel(EditorContext& context);

}  // namespace tenon::editor
