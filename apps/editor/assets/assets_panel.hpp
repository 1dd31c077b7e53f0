// The Asset window: the project's folders and files, and all that can be done with them.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

QWidget* make_assets_panel(EditorContext& context);

}  // namespace tenon::editor
