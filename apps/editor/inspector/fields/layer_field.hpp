// The controls for a collision layer and for a mask of layers, which use the names in the project's settings.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field layer_field(Form& form, const FieldPath& path);
[[nodiscard]] Field layer_mask_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
