// An attribute with its label. A struct or a container has further rows below it, and can be folded.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

/// The rows of those attributes of the value at `owner`. It is shown that value.
[[nodiscard]] Field attribute_rows(Form& form, const FieldPath& owner,
                                   std::span<const AttributeSchema> attributes, int depth = 0);

/// The row of the one value at `path`.
[[nodiscard]] Field value_row(Form& form, const FieldPath& path, const QString& title);

/// The share of a row's width that its label takes, and that its control does.
inline constexpr int label_stretch = 35;
inline constexpr int control_stretch = 65;

}  // namespace tenon::editor
