// The Timeline panel, which shows every frame of the latest play session.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_timeline_panel(EditorContext& context);

}  // namespace tenon::editor
