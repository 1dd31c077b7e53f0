// Controls for strings.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field text_line_field(Form& form, const FieldPath& path);

/// Makes a multi-line text field. Enter starts a new line, and Ctrl+Enter commits.
[[nodiscard]] Field text_area_field(Form& form, const FieldPath& path);

/// Makes a box in which a value is typed as it is written in a file.
[[nodiscard]] Field json_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
