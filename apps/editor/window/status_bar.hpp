// The status bar, which shows the latest message and the build state of the project's code.
#pragma once

class QStatusBar;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QStatusBar* make_status_bar(EditorContext& context);

}  // namespace tenon::editor
