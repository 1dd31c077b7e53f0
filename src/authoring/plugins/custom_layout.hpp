// The Inspector block of a type that lays out its own, as plain rows. The plugin's on_inspect runs once to
// give them, and once more for each edit.
//
// The Inspector sees the values of its fields as if the entity had them at {"layout", TYPE, KEY}, so they get
// the same controls as attributes do.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

struct LayoutRow {
    enum class Kind : std::uint8_t { attribute, heading, note, warning, button, field };

    Kind kind = Kind::note;
    std::string text;  ///< An attribute's name, or what is shown.
    std::string key;   ///< The same from one run to the next, and no other row of the kind has it.

    std::optional<std::vector<std::string>> choices;  ///< Of an attribute whose text is picked.

    // Of a field.
    FieldType type;
    Value value;
};

/// Empty if the entity has no such type, that has no layout of its own, or its code failed.
[[nodiscard]] std::optional<std::vector<LayoutRow>> custom_layout(const Entity& entity,
                                                                  std::string_view type);

[[nodiscard]] bool is_layout_path(const FieldPath& path);

/// The entity's fields with what the Inspector shows besides: the fields of layouts, and the MeshRenderer of
/// generated geometry.
[[nodiscard]] Value with_shown_extras(const Value& fields, const Entity& entity);

/// As field_type(), and also for a path within an asset, or within a layout of the entity selected last.
[[nodiscard]] FieldType shown_type(Workspace& workspace, const FieldPath& path);

/// As Edit::set, and also for a path within a layout. An entity whose layout lacks the field is left alone.
[[nodiscard]] Result<> set_shown(Edit& edit, const Entity& entity, const FieldPath& path, const Value& value);

/// On each selected entity whose layout has it, as one undo step.
Result<> press_layout_button(Workspace& workspace, std::string_view type, const LayoutRow& button);

}  // namespace tenon
