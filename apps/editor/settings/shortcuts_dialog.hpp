// The dialog in which the user rebinds shortcuts and the Scene view's navigation.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void edit_shortcuts(EditorContext& context, QWidget& parent);

}  // namespace tenon::editor
