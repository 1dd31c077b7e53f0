// A graph of a curve, in which the user drags keys and their slope handles.
#pragma once

#include "editor/inspector/curves/key_editor.hpp"

namespace tenon::editor {

[[nodiscard]] KeyEditor* make_curve_editor(Form& form, const FieldPath& path);

}  // namespace tenon::editor
