// A bar that shows a gradient, with a marker below it for each key.
#pragma once

#include "editor/inspector/curves/key_editor.hpp"

namespace tenon::editor {

[[nodiscard]] KeyEditor* make_gradient_editor(Form& form, const FieldPath& path);

}  // namespace tenon::editor
