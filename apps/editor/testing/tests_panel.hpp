// Lists and runs the project's gameplay tests.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_tests_panel(EditorContext& context);

}  // namespace tenon::editor
