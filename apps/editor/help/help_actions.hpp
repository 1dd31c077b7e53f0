// The Help menu, and the manual window that it opens.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

/// Also opens the manual whenever EditorContext::show_manual is emitted.
void add_help_actions(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
