// The bar at the bottom: the latest message, and how the project's code is doing.
#pragma once

class QStatusBar;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QStatusBar* make_status_bar(EditorContext& context);

}  // namespace tenon::editor
