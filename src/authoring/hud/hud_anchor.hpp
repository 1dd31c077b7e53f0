// Changing the anchor of a HUD element in the Inspector keeps the element where it is on the screen.
#pragma once

#include "authoring/edits/edit.hpp"

namespace tenon {

class Workspace;

/// Call this before setting a value. If the value is a HUD element's anchor, this adjusts the offset, the
/// size and the text alignment to compensate.
[[nodiscard]] Result<> compensate_for_anchor(Workspace& workspace, Edit& edit, const Entity& entity,
                                             const FieldPath& path, const Value& value);

/// Call this before setting a value. If it is the first texture of a HudImage that has never been resized,
/// this gives the element that image's proportions.
[[nodiscard]] Result<> fit_to_new_image(Workspace& workspace, Edit& edit, const Entity& entity,
                                        const FieldPath& path, const Value& value);

}  // namespace tenon
