// The control for a flag set. It lists the flags that are set, and opens a menu with a check box for each
// flag.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field flags_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
