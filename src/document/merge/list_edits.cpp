#include "document/merge/list_edits.hpp"

#include "document/merge/fields.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Replaces the base's items from `first` up to `last` with `items`.
struct ListEdit {
    std::size_t first = 0;
    std::size_t last = 0;
    std::span<const Value> items;
};

ListEdit list_edit(const Value& base, const Value& edited) {
    const SharedEnds ends = shared_ends(std::array{base, edited});
    return {ends.leading, base.items().size() - ends.trailing, ends.between(edited)};
}

}  // namespace

SharedEnds shared_ends(std::span<const Value> lists) {
    const auto size_of = [](const Value& list) { return list.items().size(); };
    const std::size_t shortest = std::ranges::min(std::views::transform(lists, size_of));
    const auto all_agree = [&](auto item_of) {
        return std::ranges::all_of(lists, [&](const Value& list) {
            return equivalent(item_of(list.items()), item_of(lists[0].items()));
        });
    };
    SharedEnds ends;
    while (ends.leading < shortest && all_agree([&](auto items) { return items[ends.leading]; })) {
        ++ends.leading;
    }
    while (ends.leading + ends.trailing < shortest &&
           all_agree([&](auto items) { return items[items.size() - 1 - ends.trailing]; })) {
        ++ends.trailing;
    }
    return ends;
}

Value combined_list(const Three<Value>& lists) {
    if (!lists.ours.is_array() || !lists.theirs.is_array()) {
        return {};
    }
    // If the base does not store the list, both sides began with its default, which is what they still share.
    std::vector<Value> shared{
        std::from_range, lists.ours.items().first(shared_ends(std::array{lists.ours, lists.theirs}).leading)};
    const Value base = lists.base.is_array() ? lists.base : Value::array(shared);
    ListEdit earlier = list_edit(base, lists.ours);
    ListEdit later = list_edit(base, lists.theirs);
    if (earlier.last > later.first) {
        std::swap(earlier, later);
    }
    if (earlier.last > later.first) {
        return {};
    }
    std::vector<Value> items{std::from_range, base.items().first(earlier.first)};
    items.append_range(earlier.items);
    items.append_range(base.items().subspan(earlier.last, later.first - earlier.last));
    items.append_range(later.items);
    items.append_range(base.items().subspan(later.last));
    return Value::array(items);
}

}  // namespace tenon
