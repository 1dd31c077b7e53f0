#include "document/merge/three_way/merge_comments.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace tenon {
namespace {

using CommentList = std::vector<std::string>;

CommentList merge_comment_lists(const Three<CommentList>& lists) {
    if (lists.ours == lists.base || lists.theirs == lists.base) {
        return lists.ours == lists.base ? lists.theirs : lists.ours;
    }
    const auto as_set = [](const CommentList& list) {
        return std::set<std::string_view>{list.begin(), list.end()};
    };
    const auto [first, second] = std::minmax(lists.ours, lists.theirs);
    const auto in_base = as_set(lists.base);
    const auto in_first = as_set(first);
    const auto in_second = as_set(second);
    CommentList merged;
    std::ranges::copy_if(first, std::back_inserter(merged), [&](const std::string& comment) {
        return !in_base.contains(comment) || in_second.contains(comment);
    });
    std::ranges::copy_if(second, std::back_inserter(merged), [&](const std::string& comment) {
        return !in_base.contains(comment) && !in_first.contains(comment);
    });
    return merged;
}

}  // namespace

Comments merge_comments(const Three<const Comments*>& versions) {
    Comments merged = *versions.ours;
    merged.insert(versions.theirs->begin(), versions.theirs->end());
    for (const CommentAnchor& anchor : std::views::keys(merged)) {
        merged.at(anchor) = merge_comment_lists(versions.map([&](const Comments* version) {
            return version->contains(anchor) ? version->at(anchor) : CommentList{};
        }));
    }
    std::erase_if(merged, [](const auto& entry) { return entry.second.empty(); });
    return merged;
}

}  // namespace tenon
