// The Scene view, which shows the world through the editor's camera. Entities are selected, moved and dropped
// here.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_scene_panel(EditorContext& context);

}  // namespace tenon::editor
