// Reverts one change, together with the changes that depend on it.
#include "document/merge/diff/changes.hpp"
#include "document/merge/diff/version.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns `parent`'s stored entity and its stored ancestors, nearest first.
std::vector<Id> stored_ancestors(const Version& version, std::string_view parent) {
    std::vector<Id> ancestors;
    for (std::optional<Id> above = version.holder(parent);
         above && std::ssize(ancestors) < max_hierarchy_depth;
         above = version.holder(version.fields(*above)["parent"].text())) {
        ancestors.push_back(*above);
    }
    return ancestors;
}

}  // namespace

Result<IdMap<StoredEntity>> reverted(const Document& before, const Document& after, const Change& change) {
    const Version old{before};
    const Version now{after};
    const Id id = parse_id(change.target.entity).value_or(root_id);
    const bool is_whole = change.target.path.empty();
    std::vector<Assignment> reversal = change.reversal;
    const auto as_before = [&](const Version& version, Id each) {
        reversal.push_back({.target = {.entity = version.chain(each)}, .value = old.fields(each)});
    };
    if (is_whole && change.kind != ChangeKind::changed) {
        const Version& holder = change.kind == ChangeKind::added ? now : old;
        for (const auto& [each, entity] : holder.document().entities()) {
            const bool goes_along = change.kind == ChangeKind::added || !now.fields(each);
            if (!goes_along ||
                !std::ranges::contains(stored_ancestors(holder, entity.fields["parent"].text()), id)) {
                continue;
            }
            if (change.kind == ChangeKind::added && old.fields(each)) {
                return fail(concat(now.path(now.chain(each)), " was moved under it; revert that first"));
            }
            as_before(holder, each);
        }
    }
    if (is_whole || change.kind == ChangeKind::moved) {
        const std::string_view parent = old.fields(id)["parent"].text();
        if (std::ranges::contains(stored_ancestors(now, parent), id)) {
            return fail(
                concat("its former parent ", now.path(parent), " is now below it; revert that first"));
        }
        for (const Id above : stored_ancestors(old, parent)) {
            if (now.has(old.chain(above))) {
                break;
            }
            as_before(old, above);
        }
    }
    return assigned(after, reversal);
}

}  // namespace tenon
