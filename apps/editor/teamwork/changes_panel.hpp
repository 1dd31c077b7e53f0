// The conflicts that a merge left, and what has changed since the last commit.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_changes_panel(EditorContext& context);

}  // namespace tenon::editor
