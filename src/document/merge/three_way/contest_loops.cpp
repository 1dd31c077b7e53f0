// The merge pass that finds cycles of parents that neither side has on its own.
#include "document/merge/diff/wording.hpp"
#include "document/merge/three_way/merging.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <unordered_set>

namespace tenon {
namespace {

/// Returns the entity's nearest stored ancestor in the result. If its parent is a prefab part, that is the
/// part's instance.
std::optional<Id> stored_parent(const Merging& merging, Id id) {
    const std::string_view parent = merging.merged(id)["parent"].text();
    const std::optional<Id> direct = parse_id(parent);
    if (!direct || merging.merged(*direct)) {
        return direct;
    }
    for (const Side side : both_sides) {
        if (const std::optional<Id> holder = merging.versions[side].holder(parent);
            holder && merging.merged(*holder)) {
            return holder;
        }
    }
    return std::nullopt;
}

/// Follows parents up from `start`, and returns the cycle that it reaches, if any. `passed` keeps later
/// searches from visiting the same entities again.
std::vector<Id> loop_above(const Merging& merging, Id start, std::unordered_set<Id>& passed) {
    std::vector<Id> way;
    std::optional<Id> next = start;
    for (; next && passed.insert(*next).second; next = stored_parent(merging, *next)) {
        way.push_back(*next);
    }
    return {next ? std::ranges::find(way, *next) : way.end(), way.end()};
}

/// Returns false if one side has the cycle on its own. `tenon check` reports that as it would in any file.
bool contest_loop(Merging& merging, std::vector<Id> loop) {
    std::ranges::sort(loop);
    Conflict conflict{.type = "loop"};
    Three<std::vector<std::string>> moves;
    for (const Id id : loop) {
        const Three<Value> fields = merging.fields(id);
        if (fields.ours && fields.theirs &&
            !equivalent(fields.ours["parent"], fields.theirs["parent"], Shape::id)) {
            const Side mover =
                merging.merged(id)["parent"] == fields.ours["parent"] ? Side::ours : Side::theirs;
            const Version& version = merging.versions[mover];
            moves[mover].push_back(
                concat(version.name(version.chain(id)), ' ', parent_label(version, fields[mover])));
            conflict.disputes.append_range(merging.placement_disputes(id));
            conflict.holder = conflict.holder.value_or(id);
        }
    }
    if (moves.ours.empty() || moves.theirs.empty()) {
        return false;
    }
    conflict.about = concat(merging.sources.label(Side::ours), " moved ", join_text(moves.ours, " and "),
                            ", and ", merging.sources.label(Side::theirs), " moved ",
                            join_text(moves.theirs, " and "), ", which would make a loop of parents");
    merging.show(conflict.disputes, Side::ours);
    merging.conflicts.push_back(std::move(conflict));
    return true;
}

}  // namespace

void contest_loops(Merging& merging) {
    // Using our side of one cycle can create another. Each round undoes at least one of their moves, so the
    // loop ends.
    for (bool again = true; std::exchange(again, false);) {
        std::unordered_set<Id> passed;
        for (const Id id : merging.changed_by(Side::theirs)) {
            again = contest_loop(merging, loop_above(merging, id, passed)) || again;
        }
    }
}

}  // namespace tenon
