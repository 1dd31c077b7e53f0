// Rows that show an attribute with its label. A struct or container has nested rows, and can be collapsed.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

/// Makes rows for the given attributes of the value at `owner`. The field's `show` takes that value.
[[nodiscard]] Field attribute_rows(Form& form, const FieldPath& owner,
                                   std::span<const AttributeSchema> attributes, int depth = 0);

/// Makes the row for the single value at `path`.
[[nodiscard]] Field value_row(Form& form, const FieldPath& path, const QString& title);

/// The percentages of a row's width that its label and its control take.
inline constexpr int label_stretch = 35;
inline constexpr int control_stretch = 65;

}  // namespace tenon::editor
