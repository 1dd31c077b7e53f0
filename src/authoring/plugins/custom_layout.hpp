// A type's custom Inspector layout, as plain rows.
//
// The Inspector treats the layout's fields like entity fields at {"layout", TYPE, KEY}, so they get the same
// controls as attributes.
#pragma once

#include "authoring/plugins/layout_recorder.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

/// Returns nothing if the entity does not have the type, the type has no custom layout, or its code failed.
[[nodiscard]] std::optional<std::vector<LayoutRow>> custom_layout(const Entity& entity,
                                                                  std::string_view type);

[[nodiscard]] bool is_layout_path(const FieldPath& path);

/// Returns the entity's fields plus the extras that the Inspector shows: the fields of custom layouts, and
/// the MeshRenderer of generated geometry.
[[nodiscard]] Value with_shown_extras(const Value& fields, const Entity& entity);

/// Like field_type(), but also accepts a path in an asset, or in a layout of the last selected entity.
[[nodiscard]] FieldType shown_type(Workspace& workspace, const FieldPath& path);

/// Like Edit::set, but also accepts a path in a layout. Does nothing if the entity's layout lacks the field.
[[nodiscard]] Result<> set_shown(Edit& edit, const Entity& entity, const FieldPath& path, const Value& value);

/// Presses the button on each inspected entity whose layout has it, as one undo step.
Result<> press_layout_button(Workspace& workspace, std::string_view type, const LayoutRow& row,
                             int index = 0);

}  // namespace tenon
