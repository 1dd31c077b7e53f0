// The rows of a kind or a component. There is one for each attribute, unless the type has a custom layout. A
// button for each of its actions follows.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

/// Makes the rows that show the values at `block`. `type` must outlive the rows.
[[nodiscard]] Field type_rows(Form& form, const FieldPath& block, const TypeSchema& type);

}  // namespace tenon::editor
