// Controls for numbers: a box that takes arithmetic, a slider where there is a range, and vectors.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field number_box(Form& form, const FieldPath& path);

/// The box, after a slider if the attribute has a range.
[[nodiscard]] Field number_field(Form& form, const FieldPath& path);
[[nodiscard]] Field vector_field(Form& form, const FieldPath& path);

/// Dragging the label sideways changes the number: faster with Shift, and slower with Alt.
void scrub_by(QWidget& label, Form& form, const FieldPath& path);

}  // namespace tenon::editor
