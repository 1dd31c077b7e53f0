// The editor's look: its fonts, palette, style and style sheet.
#pragma once

#include <tenon/diagnostic.hpp>

class QWidget;

namespace tenon::editor {

/// For the whole application, once. Fails if the fonts are not beside the program.
[[nodiscard]] Result<> apply_theme();

/// Gives a widget one of the looks that dark.qss selects by `role`, such as "dim" or "header".
void set_role(QWidget& widget, const char* role);

}  // namespace tenon::editor
