// The button in a block's heading that leads to the documentation of its type.
#pragma once

#include "editor/inspector/form.hpp"

class QToolButton;

namespace tenon::editor {

/// For the transform and for a built-in type, the button opens the manual. For a project's or a package's
/// type, it opens the source file. `block` is the block's path.
[[nodiscard]] QToolButton* make_help_button(Form& form, const FieldPath& block);

}  // namespace tenon::editor
