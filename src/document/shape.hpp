// The canonical order of keys, which depends on where in a file an object stands, and edits that keep to it.
// Reading sorts and editing inserts in place, so values in memory are always canonical: they compare
// member by member, and the writer has no rules to know.
#pragma once

#include "document/json/value.hpp"

#include <array>
#include <initializer_list>
#include <vector>

namespace tenon {

enum class Shape : std::uint8_t {
    plain,       ///< Keys by name.
    file,        ///< `tenon`, `id`, `name`, `type`, the rest by name, then `entities` and `prefabs`.
    entities,    ///< By joined id. The one place where a key may repeat, so that no entity is lost.
    entity,      ///< An entity or an override: its fields in their fixed order, then unknown keys.
    components,  ///< In the order added.
    overrides,   ///< By joined id.
    prefabs,     ///< By id.
    conflicts,   ///< By key.
    conflict,    ///< Keys by name. `base`, `ours` and `theirs` hold excerpts of entities.
    id,          ///< A string that spells an id.
};

/// The fields of entities and of overrides, in order.
inline constexpr std::array<std::string_view, 15> entity_keys{
    "name",       "parent", "order",     "active", "position", "rotation", "scale",  "kind",
    "components", "prefab", "overrides", "set",    "add",      "remove",   "removed"};

[[nodiscard]] Shape shape_of_member(Shape object, std::string_view key);
[[nodiscard]] bool keyed_by_id(Shape shape);

/// Puts members into canonical order. Returns one whose key is given twice, if the shape forbids that.
const Member* sort_members(std::span<Member> members, Shape shape);

/// The keys that lead to a value. In an array, the key is an index in decimal.
using FieldPath = std::vector<std::string>;

[[nodiscard]] const Value& field_at(const Value& root, std::span<const std::string> path);

/// As `object[key]`, by a binary search, for an object of Shape::plain that may be large.
[[nodiscard]] const Value& sorted_member(const Value& object, std::string_view key);

/// `object` with that member set, or removed if `value` is absent. Anything else counts as an empty object.
[[nodiscard]] Value with_member(const Value& object, std::string_view key, Value value,
                                Shape shape = Shape::plain);

/// As with_member, at any depth; makes the objects on the way. An array's item is replaced or removed.
[[nodiscard]] Value with_field(const Value& root, std::span<const std::string> path, Value value,
                               Shape shape = Shape::plain);

/// An object of those members that are not absent.
[[nodiscard]] Value make_object(std::initializer_list<std::pair<std::string_view, Value>> members,
                                Shape shape = Shape::plain);

/// An array or object with each of its values passed through `map`. It is the same value if none changed.
template <class Map>
[[nodiscard]] Value map_children(const Value& container, Map map) {
    std::vector<Value> items;
    std::vector<Member> members;
    for (std::size_t i = 0; i < container.items().size(); ++i) {
        if (Value mapped = map(container.items()[i]); !mapped.same_as(container.items()[i])) {
            if (items.empty()) {
                items.assign_range(container.items());
            }
            items[i] = std::move(mapped);
        }
    }
    for (std::size_t i = 0; i < container.members().size(); ++i) {
        if (Value mapped = map(container.members()[i].value); !mapped.same_as(container.members()[i].value)) {
            if (members.empty()) {
                members.assign_range(container.members());
            }
            members[i].value = std::move(mapped);
        }
    }
    if (!items.empty()) {
        return Value::array(items);
    }
    return members.empty() ? container : Value::object(members);
}

/// `over` laid on `base`: structs, maps and variants of one alternative key by key; references, vectors,
/// lists and the rest whole. A removal mark removes its key, and is not in the result. Where the type is
/// known, use the overload in schema/layering.hpp.
[[nodiscard]] Value overlay(const Value& base, const Value& over);

/// One override that does to `base` what `first` and then `second` do. `base` may be absent.
[[nodiscard]] Value joined_overrides(const Value& base, const Value& first, const Value& second);

}  // namespace tenon
