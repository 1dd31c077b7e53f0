// The control that chooses the call of an item in a call list.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

/// `path` ends with the item's `call`.
[[nodiscard]] Field call_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
