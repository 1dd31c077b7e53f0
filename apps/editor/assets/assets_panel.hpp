// The Asset window, which shows and manages the project's folders and files.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

QWidget* make_assets_panel(EditorContext& context);

}  // namespace tenon::editor
