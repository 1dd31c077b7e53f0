#include "authoring/edits/list_edit.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/shape.hpp"

#include <deque>
#include <unordered_map>

namespace tenon {
namespace {

/// Returns, for each item of `after`, the index in `before` of the item that it came from.
std::vector<std::optional<std::size_t>> trace_items(std::span<const Value> before,
                                                    std::span<const Value> after) {
    std::vector<std::optional<std::size_t>> origins(after.size());
    std::vector<bool> used(before.size());
    const auto pair = [&](std::size_t now, std::size_t then) {
        origins[now] = then;
        used[then] = true;
    };

    // First match the items that have not moved, counting from the front and then from the back.
    const std::size_t shorter = std::min(before.size(), after.size());
    for (std::size_t index = 0;
         index < shorter && (before[index] == after[index] || before.size() == after.size()); ++index) {
        if (before[index] == after[index]) {
            pair(index, index);
        }
    }
    for (std::size_t from_end = 1; from_end <= shorter; ++from_end) {
        const std::size_t now = after.size() - from_end;
        const std::size_t then = before.size() - from_end;
        if (origins[now] || used[then] || after[now] != before[then]) {
            break;
        }
        pair(now, then);
    }

    // Then match equal items that have moved.
    std::unordered_map<std::string, std::deque<std::size_t>> unused;
    for (std::size_t then = 0; then < before.size(); ++then) {
        if (!used[then]) {
            unused[to_json_line(before[then])].push_back(then);
        }
    }
    for (std::size_t now = 0; now < after.size(); ++now) {
        if (const auto equal = origins[now] ? unused.end() : unused.find(to_json_line(after[now]));
            equal != unused.end() && !equal->second.empty()) {
            pair(now, equal->second.front());
            equal->second.pop_front();
        }
    }

    // The remaining items have changed. Match them in order.
    std::size_t then = 0;
    for (std::size_t now = 0; now < after.size(); ++now) {
        while (then < before.size() && used[then]) {
            ++then;
        }
        if (!origins[now] && then < before.size()) {
            pair(now, then);
        }
    }
    return origins;
}

Value with_changed_members(const Value& stored, const Value& before, const Value& after,
                           const TypedDefault& known) {
    const ValueSchema* type = known.held(after).type;
    const bool is_map = type != nullptr && type->kind == ValueKind::map;
    std::vector<Member> members;
    for (const Member& member : stored.members()) {
        // A struct's member is absent only while it is NaN, which is never saved.
        const Value& old = sorted_member(before, member.name());
        const Value& now = sorted_member(after, member.name());
        if (now ? now == old : !is_map || !old) {
            members.push_back(member);
        }
    }
    for (const Member& member : after.members()) {
        if (const Value& old = sorted_member(before, member.name()); member.value != old) {
            members.emplace_back(member.key,
                                 with_live_changes(sorted_member(stored, member.name()), old, member.value,
                                                   known.member(after, member.name())));
        }
    }
    sort_members(members, Shape::plain);
    return Value::object(members);
}

}  // namespace

Value with_live_changes(const Value& stored, const Value& before, const Value& after,
                        const TypedDefault& known) {
    if (before == after && stored) {
        return stored;
    }
    if (combines(stored, before) && combines(before, after)) {
        return with_changed_members(stored, before, after, known);
    }
    if (!after.is_array() || !stored.is_array() || stored.items().size() != before.items().size()) {
        return after;
    }
    std::vector<Value> items;
    for (const auto& [item, origin] :
         std::views::zip(after.items(), trace_items(before.items(), after.items()))) {
        items.push_back(origin ? with_live_changes(stored.items()[*origin], before.items()[*origin], item,
                                                   known.member(after, {}))
                               : item);
    }
    return Value::array(items);
}

}  // namespace tenon
