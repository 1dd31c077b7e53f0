// The row of a curve or gradient. It has a preview, and below that the editor and the selected key's rows.
#pragma once

#include "editor/inspector/rows/row.hpp"

namespace tenon::editor {

[[nodiscard]] Row* make_keyed_row(Form& form, const FieldPath& path, const QString& title, int depth);

}  // namespace tenon::editor
