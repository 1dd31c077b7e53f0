// What the schema says of the value at a path within an entity. field_edit.hpp has the forms of a path.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

namespace tenon {

/// The fields that every entity has, described as the attributes of a type are.
[[nodiscard]] const ValueSchema& own_fields();

/// How many numbers a vector or colour has; 0 for any other type.
[[nodiscard]] std::size_t part_count(const ValueSchema& type);

struct FieldType {
    const ValueSchema* value = nullptr;  ///< Null if no code claims the field. Of an optional, what it holds.
    AttributeHints hints;                ///< An item has those of its list or vector.
    Value initial;
    bool is_item = false;                   ///< Of a list or a vector.
    const ValueSchema* optional = nullptr;  ///< The optional that holds `value`, if there is one.

    [[nodiscard]] static FieldType of(const ValueSchema& type, AttributeHints hints, Value initial);

    /// The type as the code declares it.
    [[nodiscard]] const ValueSchema* declared() const { return optional != nullptr ? optional : value; }
};

/// Within a variant, the entity's `fields` say which alternative is meant. Without them it is the default
/// one.
[[nodiscard]] FieldType field_type(const Schema& schema, const FieldPath& path, const Value& fields = {});

/// The same for a path that starts at a field, which holds `value`.
[[nodiscard]] FieldType field_within(FieldType field, std::span<const std::string> path,
                                     const Value& value = {});

/// How many keys of a path lead to an attribute, as in {"components", TYPE, ATTRIBUTE}.
inline constexpr std::size_t attribute_path_length = 3;

/// For any path that the Inspector shows. `find(path)` gives the type of a path that ends at an attribute or
/// before.
template <class Find>
[[nodiscard]] FieldType field_type_by(const FieldPath& path, const Value& fields, Find find) {
    const std::span attribute = std::span{path}.first(std::min(path.size(), attribute_path_length));
    return field_within(find(FieldPath{std::from_range, attribute}),
                        std::span{path}.subspan(attribute.size()), field_at(fields, attribute));
}

/// Whether an attribute with those hints has a row, given the values of what owns it. A mixed value hides
/// nothing.
[[nodiscard]] bool is_shown(const AttributeHints& hints, const Value& owner);

[[nodiscard]] FieldPath child_path(FieldPath path, std::string_view key);
[[nodiscard]] FieldPath child_path(FieldPath path, std::size_t index);

}  // namespace tenon
