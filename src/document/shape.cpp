#include "document/shape.hpp"

#include "base/id.hpp"
#include "base/text/parse_number.hpp"
#include "document/codec.hpp"

#include <algorithm>
#include <array>

namespace tenon {
namespace {

/// The sort key of a member. For an id, `name` is empty, so different ways of writing one id compare equal.
struct SortKey {
    std::uint64_t group = 0;
    std::uint64_t number = 0;
    std::string_view name;

    auto operator<=>(const SortKey&) const = default;
};

template <std::size_t Size>
std::uint64_t position_in(const std::array<std::string_view, Size>& names, std::string_view name) {
    return static_cast<std::uint64_t>(std::ranges::find(names, name) - names.begin());
}

SortKey sort_key(std::string_view key, Shape shape) {
    static constexpr std::array<std::string_view, 4> file_head{"tenon", "id", "name", "type"};
    if (keyed_by_id(shape)) {
        const std::optional<Id> id = parse_id(key);
        return id ? SortKey{.number = id->value} : SortKey{.group = 1, .name = key};
    }
    if (shape == Shape::entity) {
        return {.group = position_in(entity_keys, key), .name = key};
    }
    if (shape == Shape::file) {
        const std::uint64_t tail = (key == "entities" ? 1U : 0U) + (key == "prefabs" ? 2U : 0U);
        return {.group = position_in(file_head, key) + tail, .name = key};
    }
    return {.name = key};
}

bool strictly_sorted(std::span<const Member> members, Shape shape) {
    SortKey previous = sort_key(members.front().name(), shape);
    return std::ranges::all_of(members.subspan(1), [&](const Member& member) {
        const SortKey key = sort_key(member.name(), shape);
        return std::exchange(previous, key) < key;
    });
}

std::optional<std::size_t> item_index(const Value& array, std::string_view key) {
    const std::optional<std::size_t> index = parse_number<std::size_t>(key);
    return index && *index < array.items().size() ? index : std::nullopt;
}

/// Returns `a`, with each key of `b` set to `combine(value in a, member of b)`. A key is left out if that
/// result is absent.
template <class Combine>
Value combine_members(const Value& a, const Value& b, Combine combine) {
    std::vector<Member> merged;
    merged.reserve(a.members().size() + b.members().size());
    std::span<const Member> rest = a.members();
    for (const Member& member : b.members()) {
        for (; !rest.empty() && rest.front().name() < member.name(); rest = rest.subspan(1)) {
            merged.push_back(rest.front());
        }
        const bool shared = !rest.empty() && rest.front().key == member.key;
        if (Value value = combine(shared ? rest.front().value : absent_value, member)) {
            merged.push_back({.key = member.key, .value = std::move(value)});
        }
        rest = rest.subspan(shared ? 1 : 0);
    }
    merged.append_range(rest);
    return Value::object(merged);
}

/// Returns an override that produces exactly `wanted`, inheriting nothing from `base`.
Value replacing_override(const Value& base, const Value& wanted) {
    if (!combines(base, wanted)) {
        return wanted;
    }
    const Value all_removed = map_children(base, [](const Value& /*value*/) { return removal_mark(); });
    return combine_members(all_removed, wanted, [&](const Value& /*mark*/, const Member& member) {
        return replacing_override(sorted_member(base, member.name()), member.value);
    });
}

}  // namespace

Shape shape_of_member(Shape object, std::string_view key) {
    switch (object) {
    case Shape::file:
        if (key == "entities" || key == "prefabs") {
            return key == "entities" ? Shape::entities : Shape::prefabs;
        }
        if (key == "conflicts") {
            return Shape::conflicts;
        }
        return key == "id" ? Shape::id : Shape::plain;
    case Shape::entities:
    case Shape::overrides:
        return Shape::entity;
    case Shape::entity:
        if (key == "components" || key == "add") {
            return Shape::components;
        }
        if (key == "overrides" || key == "conflicts") {
            return key == "overrides" ? Shape::overrides : Shape::conflicts;
        }
        return key == "parent" ? Shape::id : Shape::plain;
    case Shape::prefabs:
        return Shape::file;
    case Shape::conflicts:
        return Shape::conflict;
    case Shape::conflict:
        return Shape::overrides;
    default:
        return key == "$entity" ? Shape::id : Shape::plain;
    }
}

bool keyed_by_id(Shape shape) {
    return shape == Shape::entities || shape == Shape::overrides || shape == Shape::prefabs;
}

const Member* sort_members(std::span<Member> members, Shape shape) {
    if (members.size() < 2 || strictly_sorted(members, shape)) {
        return nullptr;
    }
    std::vector<std::pair<SortKey, std::size_t>> order;
    order.reserve(members.size());
    for (const Member& member : members) {
        order.emplace_back(sort_key(member.name(), shape), order.size());
    }
    std::ranges::sort(order);
    const auto twice = std::ranges::adjacent_find(order, {}, [](const auto& entry) { return entry.first; });
    if (twice != order.end() && shape != Shape::entities) {
        return &members[twice->second];
    }
    if (shape != Shape::components) {
        std::vector<Member> sorted;
        sorted.reserve(members.size());
        for (const auto& entry : order) {
            sorted.push_back(std::move(members[entry.second]));
        }
        std::ranges::move(sorted, members.begin());
    }
    return nullptr;
}

const Value& field_at(const Value& root, std::span<const std::string> path) {
    const Value* value = &root;
    for (const std::string& key : path) {
        const std::optional<std::size_t> index = item_index(*value, key);
        value = index ? &value->items()[*index] : &(*value)[key];
    }
    return *value;
}

const Value& sorted_member(const Value& object, std::string_view key) {
    const auto found = std::ranges::lower_bound(object.members(), key, {}, &Member::name);
    return found != object.members().end() && found->name() == key ? found->value : absent_value;
}

Value with_member(const Value& object, std::string_view key, Value value, Shape shape) {
    std::vector<Member> members{std::from_range, object.members()};
    const auto found = std::ranges::find(members, key, &Member::name);
    if (found != members.end() && value) {
        found->value = std::move(value);
    } else if (found != members.end()) {
        members.erase(found);
    } else if (value) {
        const auto key_of = [shape](const Member& member) { return sort_key(member.name(), shape); };
        const auto place = shape == Shape::components
                               ? members.end()
                               : std::ranges::upper_bound(members, sort_key(key, shape), {}, key_of);
        members.insert(place, {.key = Value::string(key), .value = std::move(value)});
    }
    return Value::object(members);
}

Value with_field(const Value& root, std::span<const std::string> path, Value value, Shape shape) {
    if (path.empty()) {
        return value;
    }
    if (!value && !field_at(root, path)) {
        return root;
    }
    const std::string& key = path.front();
    if (const std::optional<std::size_t> index = item_index(root, key)) {
        std::vector<Value> items{std::from_range, root.items()};
        items[*index] = with_field(items[*index], path.subspan(1), std::move(value));
        std::erase(items, absent_value);
        return Value::array(items);
    }
    return with_member(root, key,
                       with_field(root[key], path.subspan(1), std::move(value), shape_of_member(shape, key)),
                       shape);
}

Value make_object(std::initializer_list<std::pair<std::string_view, Value>> members, Shape shape) {
    std::vector<Member> present;
    for (const auto& [key, value] : members) {
        if (value) {
            present.push_back({.key = Value::string(key), .value = value});
        }
    }
    sort_members(present, shape);
    return Value::object(present);
}

Value overlay(const Value& base, const Value& over) {
    const bool by_key = combines(base, over);
    if (!by_key && (!is_struct(over) || !over.has_references())) {
        return over ? over : base;
    }
    return combine_members(by_key ? base : absent_value, over, [](const Value& below, const Member& member) {
        return is_removal_mark(member.value) ? Value{} : overlay(below, member.value);
    });
}

Value joined_overrides(const Value& base, const Value& first, const Value& second) {
    if (!first || !second) {
        return second ? second : first;
    }
    if (!combines(overlay(base, first), second)) {
        return replacing_override(base, second);
    }
    const Value& below = combines(base, first) ? base : absent_value;
    return combine_members(first, second, [&](const Value& of_first, const Member& member) {
        return joined_overrides(sorted_member(below, member.name()), of_first, member.value);
    });
}

}  // namespace tenon
