// The row of a curve or a gradient: a preview, and below it the editor and the rows of the selected key.
#pragma once

#include "editor/inspector/rows/row.hpp"

namespace tenon::editor {

[[nodiscard]] Row* make_keyed_row(Form& form, const FieldPath& path, const QString& title, int depth);

}  // namespace tenon::editor
