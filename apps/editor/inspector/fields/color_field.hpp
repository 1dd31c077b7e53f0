// A colour well. It opens a picker whose changes show in the scene at once, and make one undo step.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field color_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
