// The pass that finds parent loops which neither side has on its own.
#include "document/merge/merging.hpp"
#include "document/merge/wording.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <unordered_set>

namespace tenon {
namespace {

/// The stored entity that it hangs below in the result, be it through a part.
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

/// The loop that the way up from `start` runs into, if any. `passed` spares later searches the same way.
std::vector<Id> loop_above(const Merging& merging, Id start, std::unordered_set<Id>& passed) {
    std::vector<Id> way;
    std::optional<Id> next = start;
    for (; next && passed.insert(*next).second; next = stored_parent(merging, *next)) {
        way.push_back(*next);
    }
    return {next ? std::ranges::find(way, *next) : way.end(), way.end()};
}

/// False if the loop is one side's own, which `check` reports as in any file.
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
    conflict.about = concat("ours has ", join_text(moves.ours, " and "), ", and theirs ",
                            join_text(moves.theirs, " and "), ", which would make a loop");
    merging.show(conflict.disputes, Side::ours);
    merging.conflicts.push_back(std::move(conflict));
    return true;
}

}  // namespace

void contest_loops(Merging& merging) {
    // Showing ours for one loop can close another. Each round leaves fewer of their moves, so this ends.
    for (bool again = true; std::exchange(again, false);) {
        std::unordered_set<Id> passed;
        for (const Id id : merging.changed_by(Side::theirs)) {
            again = contest_loop(merging, loop_above(merging, id, passed)) || again;
        }
    }
}

}  // namespace tenon
