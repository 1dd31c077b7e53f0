// Defines the canonical order of keys, which depends on an object's position in the file, and provides edits
// that preserve it. Reading sorts the keys and editing inserts them in order, so values in memory are always
// canonical. They can be compared member by member, and the writer needs no ordering rules.
#pragma once

#include "document/json/value.hpp"

#include <array>
#include <initializer_list>
#include <vector>

namespace tenon {

enum class Shape : std::uint8_t {
    plain,       ///< Sorted by name.
    file,        ///< `tenon`, `id`, `name`, `type`, other keys by name, then `entities` and `prefabs`.
    entities,    ///< Sorted by joined id. Only this shape allows duplicate keys, so no entity is lost.
    entity,      ///< An entity or an override: its fields in a fixed order, then unknown keys.
    components,  ///< In the order added.
    overrides,   ///< Sorted by joined id.
    prefabs,     ///< Sorted by id.
    conflicts,   ///< Sorted by key.
    conflict,    ///< Sorted by name. `base`, `ours` and `theirs` hold excerpts of entities.
    id,          ///< A string that contains an id.
};

/// The fields of entities and of overrides, in order.
inline constexpr std::array<std::string_view, 15> entity_keys{
    "name",       "parent", "order",     "active", "position", "rotation", "scale",  "kind",
    "components", "prefab", "overrides", "set",    "add",      "remove",   "removed"};

[[nodiscard]] Shape shape_of_member(Shape object, std::string_view key);
[[nodiscard]] bool keyed_by_id(Shape shape);

/// Sorts members into canonical order. Returns a member with a duplicate key if there is one and the shape
/// forbids it, otherwise null.
const Member* sort_members(std::span<Member> members, Shape shape);

/// The path to a value, as a list of keys. For an array, the key is the index in decimal.
using FieldPath = std::vector<std::string>;

[[nodiscard]] const Value& field_at(const Value& root, std::span<const std::string> path);

/// Like `object[key]`, but uses a binary search. For large objects of Shape::plain.
[[nodiscard]] const Value& sorted_member(const Value& object, std::string_view key);

/// Returns `object` with the member set, or removed if `value` is absent. If `object` is not an object, it is
/// treated as an empty one.
[[nodiscard]] Value with_member(const Value& object, std::string_view key, Value value,
                                Shape shape = Shape::plain);

/// Like with_member(), for a path of any length. Creates missing objects along the path. An array item is
/// replaced or removed.
[[nodiscard]] Value with_field(const Value& root, std::span<const std::string> path, Value value,
                               Shape shape = Shape::plain);

/// Creates an object from the members, skipping absent values.
[[nodiscard]] Value make_object(std::initializer_list<std::pair<std::string_view, Value>> members,
                                Shape shape = Shape::plain);

/// Returns the array or object with `map` applied to each of its values. Returns the same value if none
/// changed.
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

/// Applies `over` on top of `base`. Structs, maps and variants with the same alternative are combined key by
/// key. References, vectors, lists and all other values are replaced as a whole. A removal mark removes its
/// key, and does not appear in the result. If the type is known, use the overload in schema/layering.hpp.
[[nodiscard]] Value overlay(const Value& base, const Value& over);

/// Returns one override that has the same effect on `base` as `first` followed by `second`. `base` may be
/// absent.
[[nodiscard]] Value joined_overrides(const Value& base, const Value& first, const Value& second);

}  // namespace tenon
