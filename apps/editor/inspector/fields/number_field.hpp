// Controls for numbers: a text box that evaluates arithmetic, a slider for values with a range, and vectors.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field number_box(Form& form, const FieldPath& path);

/// Makes a number box, preceded by a slider if the attribute has a range.
[[nodiscard]] Field number_field(Form& form, const FieldPath& path);
[[nodiscard]] Field vector_field(Form& form, const FieldPath& path);

/// Dragging the label sideways changes the number: faster with Shift, and slower with Alt.
void scrub_by(QWidget& label, Form& form, const FieldPath& path);

}  // namespace tenon::editor
