// The control for a flag set: it names the flags that are on, and opens a menu with a check mark for each.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field flags_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
