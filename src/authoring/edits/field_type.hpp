// What the schema says of the value at a path within an entity. field_edit.hpp has the forms of a path.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

namespace tenon {

/// The fields that every entity has, described as the attributes of a type are.
[[nodiscard]] const ValueSchema& own_fields();

/// Null where the path leaves what the schema knows.
[[nodiscard]] const ValueSchema* type_at(const ValueSchema* type, std::span<const std::string> path);

/// How many numbers a vector or colour has; 0 for any other type.
[[nodiscard]] std::size_t part_count(const ValueSchema& type);

struct FieldType {
    const ValueSchema* value = nullptr;  ///< Null if no code claims the field.
    AttributeHints hints;                ///< An item has those of its list or vector.
    Value initial;
    bool is_item = false;  ///< Of a list or a vector.
};

[[nodiscard]] FieldType field_type(const Schema& schema, const FieldPath& path);

/// The same for a path that starts at a field.
[[nodiscard]] FieldType field_within(FieldType field, std::span<const std::string> path);

/// Whether an attribute with those hints has a row, given the values of what owns it. A mixed value hides
/// nothing.
[[nodiscard]] bool is_shown(const AttributeHints& hints, const Value& owner);

[[nodiscard]] FieldPath child_path(FieldPath path, std::string_view key);
[[nodiscard]] FieldPath child_path(FieldPath path, std::size_t index);

}  // namespace tenon
