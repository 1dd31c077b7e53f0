// The rows of a kind or a component: one for each attribute, or those that its own code lays out; and then a
// button for each of its actions.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

/// It is shown the values at `block`. The type must last as long as the rows.
[[nodiscard]] Field type_rows(Form& form, const FieldPath& block, const TypeSchema& type);

}  // namespace tenon::editor
