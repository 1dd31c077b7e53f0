// The editor's theme: its fonts, palette, style and style sheet.
#pragma once

#include <tenon/diagnostic.hpp>

class QWidget;

namespace tenon::editor {

/// Applies the theme to the whole application. Call it once. Fails if the fonts are not installed with the
/// program.
[[nodiscard]] Result<> apply_theme();

/// Gives a widget one of the styles that dark.qss selects by `role`, such as "dim" or "header".
void set_role(QWidget& widget, const char* role);

}  // namespace tenon::editor
