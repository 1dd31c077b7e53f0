// The Profiler panel, which shows where the time of each frame of the latest play session went.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_profiler_panel(EditorContext& context);

}  // namespace tenon::editor
