// The canonical order of keys, which depends on where in a file an object stands, and edits that keep to it.
// Reading sorts and editing inserts in place, so values in memory are always canonical: they compare
// member by member, and the writer has no rules to know.
#pragma once

#include "document/value.hpp"

#include <initializer_list>
#include <vector>

namespace tenon {

enum class Shape : std::uint8_t {
    plain,       ///< Keys by name.
    file,        ///< `tenon`, `id`, `name`, the rest by name, then `entities` and `prefabs`.
    entities,    ///< By joined id. The one place where a key may repeat, so that no entity is lost.
    entity,      ///< An entity or an override: its fields in their fixed order, then unknown keys.
    components,  ///< In the order added.
    overrides,   ///< By joined id.
    prefabs,     ///< By id.
    id,          ///< A string that spells an id.
};

[[nodiscard]] Shape shape_of_member(Shape object, std::string_view key);
[[nodiscard]] bool keyed_by_id(Shape shape);

/// Puts members into canonical order. Returns one whose key is given twice, if the shape forbids that.
const Member* sort_members(std::span<Member> members, Shape shape);

/// The keys that lead to a value. In an array, the key is an index in decimal.
using FieldPath = std::vector<std::string>;

[[nodiscard]] const Value& field_at(const Value& root, std::span<const std::string> path);

/// `object` with that member set, or removed if `value` is absent. Anything else counts as an empty object.
[[nodiscard]] Value with_member(const Value& object, std::string_view key, Value value, Shape shape = Shape::plain);

/// As with_member, at any depth; makes the objects on the way. An array's item is replaced or removed.
[[nodiscard]] Value with_field(const Value& root, std::span<const std::string> path, Value value,
                               Shape shape = Shape::plain);

/// An object of those members that are not absent.
[[nodiscard]] Value make_object(std::initializer_list<std::pair<std::string_view, Value>> members,
                                Shape shape = Shape::plain);

/// `over` laid on `base`: structs field by field; references, vectors, lists and the rest whole.
[[nodiscard]] Value overlay(const Value& base, const Value& over);

}  // namespace tenon
