// File > Export Game.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_export_action(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
