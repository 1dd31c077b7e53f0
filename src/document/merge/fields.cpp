#include "document/merge/fields.hpp"

#include "base/id.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace tenon {
namespace {

using Items = std::vector<Value>;

bool same_key(const Value& a, const Value& b, Shape shape) {
    return a == b || (keyed_by_id(shape) && parse_id(a.text()) && parse_id(a.text()) == parse_id(b.text()));
}

const Value& member_of(const Value& object, const Value& key, Shape shape) {
    const Value& as_spelled = shape == Shape::plain ? sorted_member(object, key.text()) : object[key.text()];
    if (as_spelled || !keyed_by_id(shape)) {
        return as_spelled;
    }
    const auto found = std::ranges::find_if(
        object.members(), [&](const Member& each) { return same_key(each.key, key, shape); });
    return found != object.members().end() ? found->value : absent_value;
}

Items keys_of(const Value& object) {
    return {std::from_range, std::views::transform(object.members(), &Member::key)};
}

/// Returns each key once. If an id is spelled in two ways, the greater spelling is used.
Items all_keys(std::initializer_list<Value> objects, Shape shape) {
    Items keys;
    std::unordered_set<std::string_view> spellings;
    for (const Value& object : objects) {
        for (const Member& member : object.members()) {
            if (!spellings.insert(member.name()).second) {
                continue;
            }
            const auto is_same = [&](const Value& key) { return same_key(key, member.key, shape); };
            const auto known = keyed_by_id(shape) ? std::ranges::find_if(keys, is_same) : keys.end();
            if (known == keys.end()) {
                keys.push_back(member.key);
            } else if (known->text() < member.name()) {
                *known = member.key;
            }
        }
    }
    return keys;
}

Items those_in(Items items, const Items& wanted) {
    std::erase_if(items, [&](const Value& item) { return !std::ranges::contains(wanted, item); });
    return items;
}

/// Returns true if two values are compared member by member, treating an absent value as empty. Inside an
/// attribute, absent and empty can differ: a nested object may be a map entry, and an empty attribute may be
/// a map.
bool is_divisible(const Value& a, const Value& b, const FieldPath& path) {
    const bool is_record = path.size() == 2 && path.front() == "conflicts";
    const bool mixes_kinds =
        path.size() == 1 && path.front() == "kind" && all_keys({a, b}, Shape::plain).size() > 1;
    const std::size_t depth = attribute_depth(path);
    const bool presence_matters = depth > 1 || (depth == 1 && a.members().empty() && b.members().empty());
    return comparable_by_key(a, b) && !is_record && !mixes_kinds && (!presence_matters || (a && b));
}

bool is_divisible(const Three<Value>& values, const FieldPath& path) {
    const auto& [base, ours, theirs] = values;
    return is_divisible(ours, theirs, path) &&
           (!base || (is_divisible(base, ours, path) && is_divisible(base, theirs, path)));
}

struct MergedOrder {
    Items items;
    bool clash = false;
};

/// Returns `kept` in the order of the side that reordered it. An item that a side added stays after the item
/// that it followed on that side.
MergedOrder merge_order(const Three<Items>& lists, const Items& kept) {
    const Items common = those_in(those_in(those_in(lists.base, lists.ours), lists.theirs), kept);
    const Three<Items> orders = lists.map([&](const Items& list) { return those_in(list, common); });
    MergedOrder merged{.clash = orders.ours != orders.base && orders.theirs != orders.base &&
                                orders.ours != orders.theirs};
    const auto add_followers = [&](const Value& leader) {
        std::array<Items, 2> runs;
        for (const Side side : both_sides) {
            const Items list = those_in(lists[side], kept);
            auto next = leader ? std::ranges::find(list, leader) + 1 : list.begin();
            for (; next != list.end() && !std::ranges::contains(common, *next); ++next) {
                runs.at(std::to_underlying(side)).push_back(*next);
            }
        }
        std::ranges::sort(runs, {}, [](Items run) { return to_json_line(Value::array(run)); });
        for (const Value& item : std::views::join(runs)) {
            if (!std::ranges::contains(merged.items, item)) {
                merged.items.push_back(item);
            }
        }
    };
    add_followers({});
    for (const Value& item : orders.ours != orders.base ? orders.ours : orders.theirs) {
        merged.items.push_back(item);
        add_followers(item);
    }
    return merged;
}

/// Merges the two lists that are really sets: a project's packages, and the components that an override
/// removes.
std::optional<Value> merge_set(const Three<Value>& values, const FieldPath& path) {
    const bool is_removals = is_removal_list(path);
    const auto is_list = [](const Value& value) { return !value || value.is_array(); };
    if ((!is_removals && path != FieldPath{"packages"}) || !is_list(values.ours) || !is_list(values.theirs)) {
        return std::nullopt;
    }
    const Three<Items> lists =
        values.map([](const Value& list) { return Items{std::from_range, list.items()}; });
    Items kept = lists.ours;
    kept.append_range(lists.theirs);
    for (const Value& item : lists.base) {
        const auto keepers = std::ranges::count(kept, item);
        if (keepers == 0 && !is_removals) {
            return std::nullopt;  // Both sides may have changed that package, in different ways.
        }
        if (keepers == 1) {
            std::erase(kept, item);
        }
    }
    MergedOrder merged = merge_order(lists, kept);
    if (is_removals) {
        std::ranges::sort(merged.items, {}, &Value::text);
        return merged.items.empty() ? Value{} : Value::array(merged.items);
    }
    return merged.clash ? std::nullopt : std::optional{Value::array(merged.items)};
}

class FieldMerger {
public:
    Value merge(const Three<Value>& values, Shape shape) {
        const auto& [base, ours, theirs] = values;
        if (ours == theirs || base == theirs) {
            return ours;
        }
        if (base == ours) {
            return theirs;
        }
        const bool one_removes_component = is_component(path_) && (!ours || !theirs);
        if (!one_removes_component && is_divisible(values, path_)) {
            return merge_members(values, shape);
        }
        if (equivalent(ours, theirs, shape)) {
            return bytewise_greater(ours, theirs);
        }
        if (equivalent(base, ours, shape) || equivalent(base, theirs, shape)) {
            return equivalent(base, ours, shape) ? theirs : ours;
        }
        if (const std::optional<Value> set = merge_set(values, path_)) {
            return *set;
        }
        clashes.push_back({.path = path_, .values = values});
        return one_removes_component && !ours ? theirs : ours;
    }

    std::vector<FieldClash> clashes;

private:
    Value merge_members(const Three<Value>& values, Shape shape) {
        std::vector<Member> members;
        for (const Value& key : all_keys({values.ours, values.theirs}, shape)) {
            path_.emplace_back(key.text());
            const auto inner = values.map([&](const Value& object) { return member_of(object, key, shape); });
            if (Value merged = merge(inner, shape_of_member(shape, key.text()))) {
                members.emplace_back(key, std::move(merged));
            }
            path_.pop_back();
        }
        const bool may_be_a_map = attribute_depth(path_) > 0 && values.ours && values.theirs;
        if (members.empty() && !path_.empty() && !is_component(path_) && !may_be_a_map) {
            return {};
        }
        if (shape == Shape::components) {
            const Items kept{std::from_range, std::views::transform(members, &Member::key)};
            const MergedOrder order = merge_order(values.map(keys_of), kept);
            std::ranges::sort(members, {}, [&](const Member& member) {
                return std::ranges::find(order.items, member.key);
            });
            if (order.clash) {
                clashes.push_back({.path = path_, .values = values, .order_only = true});
            }
        }
        sort_members(members, shape);
        return Value::object(members);
    }

    FieldPath path_;
};

void collect_differences(const Value& before, const Value& after, Shape shape, FieldPath& path,
                         std::vector<FieldDifference>& found) {
    if (before == after) {
        return;
    }
    if (!is_divisible(before, after, path) || (is_component(path) && (!before || !after))) {
        if (!equivalent(before, after, shape)) {
            found.push_back({.path = path, .before = before, .after = after});
        }
        return;
    }
    for (const Value& key : all_keys({before, after}, shape)) {
        path.emplace_back(key.text());
        collect_differences(member_of(before, key, shape), member_of(after, key, shape),
                            shape_of_member(shape, key.text()), path, found);
        path.pop_back();
    }
    if (shape == Shape::components && ordered_as(after, before) != after) {
        found.push_back({.path = path, .before = before, .after = after, .order_only = true});
    }
}

}  // namespace

bool equivalent(const Value& a, const Value& b, Shape shape) {
    if (a == b) {
        return true;
    }
    if (shape == Shape::id) {
        return same_key(a, b, Shape::entities);
    }
    if (a["$asset"] && b["$asset"] && a["id"]) {
        return with_member(a, "$asset", {}) == with_member(b, "$asset", {});
    }
    if (a.is_array() && b.is_array()) {
        return std::ranges::equal(a.items(), b.items(),
                                  [](const Value& x, const Value& y) { return equivalent(x, y); });
    }
    return a.is_object() && b.is_object() &&
           std::ranges::equal(a.members(), b.members(), [&](const Member& x, const Member& y) {
               return same_key(x.key, y.key, shape) &&
                      equivalent(x.value, y.value, shape_of_member(shape, x.name()));
           });
}

const Value& bytewise_greater(const Value& a, const Value& b) {
    return a == b || to_json(a) > to_json(b) ? a : b;
}

bool is_component(std::span<const std::string> path) {
    return (path.size() == 2 && (path[0] == "components" || path[0] == "kind")) ||
           (path.size() == 4 && path[0] == "overrides" && path[2] == "add");
}

std::size_t attribute_depth(std::span<const std::string> path) {
    std::size_t owner = path.size();
    if (path.size() > 2 && (path[0] == "components" || path[0] == "kind")) {
        owner = 2;
    } else if (path.size() > 4 && path[0] == "overrides" && (path[2] == "set" || path[2] == "add")) {
        owner = 4;
    } else if (path.size() > 1 && path[0] == "values") {
        owner = 1;
    }
    return path.size() - owner;
}

bool is_removal_list(std::span<const std::string> path) {
    return path.size() == 3 && path.front() == "overrides" && path.back() == "remove";
}

std::vector<FieldDifference> field_differences(const Value& before, const Value& after, Shape shape) {
    std::vector<FieldDifference> found;
    FieldPath path;
    collect_differences(before, after, shape, path, found);
    return found;
}

Value ordered_as(const Value& object, const Value& model) {
    const Items order = those_in(keys_of(model), keys_of(object));
    auto next = order.begin();
    std::vector<Member> members{std::from_range, object.members()};
    for (Member& member : members) {
        if (model[member.name()]) {
            member = {.key = *next, .value = object[next->text()]};
            ++next;
        }
    }
    return members.empty() ? object : Value::object(members);
}

MergedFields merge_fields(const Three<Value>& versions, Shape shape) {
    FieldMerger merger;
    Value value = merger.merge(versions, shape);
    return {.value = std::move(value), .clashes = std::move(merger.clashes)};
}

}  // namespace tenon
