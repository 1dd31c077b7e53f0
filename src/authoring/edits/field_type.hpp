// Looks up the schema of the value at a path inside an entity. See field_edit.hpp for the forms of a path.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

namespace tenon {

/// Returns the schema of the fields that every entity has, in the same form as a type's attributes.
[[nodiscard]] const ValueSchema& own_fields();

/// Returns the number of elements in a vector or colour, or 0 for any other type.
[[nodiscard]] std::size_t part_count(const ValueSchema& type);

struct FieldType {
    const ValueSchema* value = nullptr;  ///< Null for an unknown field. For an optional, the contained type.
    AttributeHints hints;                ///< An item has the hints of its list or vector.
    Value initial;
    bool is_item = false;                   ///< True for an item of a list or a vector.
    const ValueSchema* optional = nullptr;  ///< The optional that contains `value`, if any.

    [[nodiscard]] static FieldType of(const ValueSchema& type, AttributeHints hints, Value initial);

    /// Returns the type as the code declares it, including any optional.
    [[nodiscard]] const ValueSchema* declared() const { return optional != nullptr ? optional : value; }
};

/// Returns the type at a path. Inside a variant, the entity's `fields` select the alternative. Without them,
/// the default alternative is used.
[[nodiscard]] FieldType field_type(const Schema& schema, const FieldPath& path, const Value& fields = {});

/// Like field_type(), for a path that starts at `field`, whose current value is `value`.
[[nodiscard]] FieldType field_within(FieldType field, std::span<const std::string> path,
                                     const Value& value = {});

/// The length of a path to an attribute, such as {"components", TYPE, ATTRIBUTE}.
inline constexpr std::size_t attribute_path_length = 3;

/// Returns the type at any path that the Inspector shows. `find(path)` must return the type for a path that
/// ends at or before an attribute.
template <class Find>
[[nodiscard]] FieldType field_type_by(const FieldPath& path, const Value& fields, Find find) {
    const std::span attribute = std::span{path}.first(std::min(path.size(), attribute_path_length));
    return field_within(find(FieldPath{std::from_range, attribute}),
                        std::span{path}.subspan(attribute.size()), field_at(fields, attribute));
}

/// Returns true if the Inspector shows an attribute with those hints, given its owner's values. If the
/// deciding value is mixed, the attribute is shown.
[[nodiscard]] bool is_shown(const AttributeHints& hints, const Value& owner);

[[nodiscard]] FieldPath child_path(FieldPath path, std::string_view key);
[[nodiscard]] FieldPath child_path(FieldPath path, std::size_t index);

}  // namespace tenon
