// A colour swatch that opens a picker. Changes appear in the scene immediately, and form one undo step.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field color_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
