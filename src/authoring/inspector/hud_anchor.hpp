// Changing the anchor of a HUD element in the Inspector keeps the element where it is on the screen.
#pragma once

#include "authoring/edits/edit.hpp"

namespace tenon {

class Workspace;

/// Call it before a value is set. If that value is an element's anchor, this sets the offset, the size and a
/// text's alignment to go with it.
[[nodiscard]] Result<> make_up_for_anchor(Workspace& workspace, Edit& edit, const Entity& entity,
                                          const FieldPath& path, const Value& value);

}  // namespace tenon
