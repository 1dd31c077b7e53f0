// The colour picker popup: saturation and brightness, hue, alpha, the RGBA values, a hex code, an eyedropper
// and swatches.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QColor>

class QPainter;
class QRect;

namespace tenon::editor {

/// Opens the picker. Enter or a click outside accepts the colour, and Escape cancels. The picker deletes
/// itself when it closes.
[[nodiscard]] Field open_color_picker(Form& form, const FieldPath& path, QWidget& well);

/// Draws the checkerboard that shows through a transparent colour.
void fill_checks(QPainter& painter, const QRect& area);

/// Returns the colour with each channel clamped to 0 to 1 for display. A mixed channel counts as 1.
[[nodiscard]] QColor shown_color(const Value& value);

}  // namespace tenon::editor
