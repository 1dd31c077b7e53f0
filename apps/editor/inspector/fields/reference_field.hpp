// The control for a reference to an entity, a component, an asset or a mesh. It accepts drops, has a picker,
// and reveals its target when clicked.
#pragma once

#include "editor/inspector/fields/field.hpp"

namespace tenon::editor {

[[nodiscard]] Field reference_field(Form& form, const FieldPath& path);

}  // namespace tenon::editor
