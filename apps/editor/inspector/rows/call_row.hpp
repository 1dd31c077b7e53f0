// The row for one item of a call list: its entity, its call and its arguments.
#pragma once

#include "editor/inspector/rows/row.hpp"

namespace tenon::editor {

[[nodiscard]] Row* make_call_row(Form& form, const FieldPath& path, const QString& title, int depth);

}  // namespace tenon::editor
