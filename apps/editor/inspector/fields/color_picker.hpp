// The pop-up of a colour well: saturation and brightness, hue, alpha, the four numbers and a hex code.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QColor>

class QPainter;
class QRect;

namespace tenon::editor {

/// Enter or a click outside keeps the colour, and Escape takes it back. It deletes itself when it closes.
[[nodiscard]] Field open_color_picker(Form& form, const FieldPath& path, QWidget& well);

/// The chequered background that shows through a transparent colour.
void fill_checks(QPainter& painter, const QRect& area);

/// As a screen can show it. A channel that is mixed counts as full.
[[nodiscard]] QColor shown_color(const Value& value);

}  // namespace tenon::editor
