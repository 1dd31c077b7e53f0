// The Preferences dialog.
#pragma once

class QWidget;

namespace tenon::editor {

void edit_preferences(QWidget& parent);

}  // namespace tenon::editor
