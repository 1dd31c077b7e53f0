// Rows for lists and maps. Each item has a nested row.
#pragma once

#include "editor/inspector/rows/row.hpp"

namespace tenon::editor {

/// Makes the row for a list, or for a std::array, whose items can be reordered but not added or removed.
[[nodiscard]] Row* make_list_row(Form& form, const FieldPath& path, const QString& title, int depth);
[[nodiscard]] Row* make_map_row(Form& form, const FieldPath& path, const QString& title, int depth);

}  // namespace tenon::editor
