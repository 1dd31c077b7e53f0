// The merge pass that merges each stored entity separately.
#include "document/merge/diff/wording.hpp"
#include "document/merge/three_way/merging.hpp"
#include "document/resolve/expander.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// A parent, an order and a transform only make sense together, so two different moves are one conflict.
void contest_placement(Merging& merging, Id id, std::vector<FieldClash>& clashes) {
    const auto clashes_in = [&](const char* field) {
        return std::ranges::contains(clashes, FieldPath{field}, &FieldClash::path);
    };
    if (!clashes_in("parent") && !clashes_in("order")) {
        return;
    }
    const Three<Value> fields = merging.fields(id);
    std::vector<Dispute> disputes = merging.placement_disputes(id);
    std::string how = concat(merging.sources.label(Side::ours), " moved it ",
                             parent_label(merging.versions.ours, fields.ours), ", and ",
                             merging.sources.label(Side::theirs), " moved it ",
                             parent_label(merging.versions.theirs, fields.theirs));
    if (equivalent(fields.ours["parent"], fields.theirs["parent"], Shape::id)) {
        how = concat(merging.sources.label(Side::ours), " and ", merging.sources.label(Side::theirs),
                     " moved it to different places among its siblings");
        std::erase_if(disputes, [](const Dispute& each) { return each.target.path.front() != "order"; });
    }
    for (const Dispute& dispute : disputes) {
        std::erase_if(clashes, [&](const FieldClash& clash) { return clash.path == dispute.target.path; });
    }
    merging.show(disputes, Side::ours);
    merging.conflicts.push_back(
        {.type = "placement",
         .about =
             concat((fields.base ? merging.versions.base : merging.versions.ours).path(merging.chain(id)),
                    ": ", how),
         .disputes = std::move(disputes),
         .holder = id});
}

/// If one side's override removes a component, the values that the other side set on it would have no effect.
void contest_removal(Merging& merging, Id id, std::string_view part, std::string_view type,
                     std::vector<FieldClash>& clashes) {
    const Three<Value> overrides = merging.fields(id).map(
        [&](const Value& side) { return field_at(side, path_of_override(side, part)); });
    const Side remover = removes(overrides.ours, type) ? Side::ours : Side::theirs;
    const Value& kept = overrides[other(remover)];
    const auto is_edited = [&](const char* group) {
        return kept[group][type] && !equivalent(kept[group][type], overrides.base[group][type]);
    };
    if (removes(overrides.base, type) || removes(kept, type) || (!is_edited("set") && !is_edited("add"))) {
        return;
    }
    const FieldPath place = path_of_override(merging.merged(id), part);
    const Value shared = field_at(merging.merged(id), place);
    std::vector<Dispute> disputes{
        {.target = {.entity = merging.chain(id), .path = extended(place, {"remove"})},
         .values = overrides.map([&](const Value& side) {
             return with_removal(shared, {}, type, removes(side, type))["remove"];
         })}};
    for (const char* group : {"set", "add"}) {
        const FieldPath path = extended(place, {group, type});
        disputes.push_back({.target = {.entity = merging.chain(id), .path = path},
                            .values = overrides.map([&](const Value& side) { return side[group][type]; })});
        std::erase_if(clashes, [&](const FieldClash& clash) { return leads_through(clash.path, path); });
    }
    merging.show(disputes, other(remover));
    const std::string edits = edits_note(merging.versions.base, merging.versions[other(remover)],
                                         merging.chain(id), [&](const Target& edited) {
                                             return std::ranges::any_of(
                                                 disputes | std::views::drop(1), [&](const Dispute& dispute) {
                                                     return leads_through(edited.path, dispute.target.path);
                                                 });
                                         });
    merging.conflicts.push_back(
        {.type = "deletion",
         .about = concat(merging.versions.ours.path(subject_chain(disputes.front().target)), ": ",
                         merging.sources.label(remover), " removed ", type, ", but ",
                         merging.sources.label(other(remover)), " changed it", edits),
         .disputes = std::move(disputes),
         .holder = id});
}

/// An instance can store the same value in two places, and only one of them takes effect. Reports a conflict
/// if each side used a different place.
void contest_alias(Merging& merging, Id id, const FieldPath& one, const FieldPath& another) {
    const auto pair_in = [&](const Value& fields) {
        return std::pair{field_at(fields, one), field_at(fields, another)};
    };
    const auto merged = pair_in(merging.merged(id));
    const Three<Value> fields = merging.fields(id);
    if (!merged.first || !merged.second || merged.first == merged.second || merged == pair_in(fields.ours) ||
        merged == pair_in(fields.theirs)) {
        return;
    }
    std::vector<Dispute> disputes;
    for (const FieldPath& path : {one, another}) {
        disputes.push_back({.target = {.entity = merging.chain(id), .path = path},
                            .values = fields.map([&](const Value& side) { return field_at(side, path); })});
    }
    merging.show(disputes, Side::ours);
    const auto value_in = [&](Side side) {
        const bool is_second = disputes.back().values[side] != disputes.back().values.base;
        const Dispute& edited = is_second ? disputes.back() : disputes.front();
        return concat(value_label(merging.versions[side], edited.target, edited.values[side]), " in ",
                      merging.sources.label(side));
    };
    std::string about = concat(target_label(merging.versions.ours, disputes.front().target), " is ",
                               value_in(Side::ours), " and ", value_in(Side::theirs));
    merging.conflicts.push_back(
        {.type = "value", .about = std::move(about), .disputes = std::move(disputes), .holder = id});
}

void contest_aliases(Merging& merging, Id id, const Member& entry) {
    const FieldPath place{"overrides", std::string{entry.name()}};
    for_each_leaf(entry.value["set"], {}, [&](const FieldPath& path, const Value& /*leaf*/) {
        FieldPath set = extended(place, {"set"});
        set.append_range(path);
        FieldPath add = set;
        add[place.size()] = "add";
        contest_alias(merging, id, set, add);
    });
    for (const std::string_view field :
         entry.name() == "root" ? overridable_fields : std::span<const std::string_view>{}) {
        contest_alias(merging, id, extended(place, {field}), extended({}, {field}));
    }
}

void merge_entity(Merging& merging, Id id) {
    const Three<Value> fields = merging.fields(id);
    if (!fields.ours || !fields.theirs) {
        merging.put(id, fields.base ? Value{} : fields.theirs);
        return;
    }
    // Both sides added the same entity, as when they paint one tile into one cell, and neither chose its
    // order.
    if (!fields.base && equivalent(with_member(fields.ours, "order", {}),
                                   with_member(fields.theirs, "order", {}), Shape::entity)) {
        merging.put(id, fields.ours["order"].text() <= fields.theirs["order"].text() ? fields.ours
                                                                                     : fields.theirs);
        return;
    }
    auto [merged, clashes] = merge_fields(fields, Shape::entity);
    if (!fields.base || (!clashes.empty() && clashes.front().path.empty())) {
        merging.put(id, fields.ours.is_object() ? fields.ours : Value::object());
        merging.conflicts.push_back({.type = "addition",
                                     .about = concat("the id ", merging.chain(id), " is ",
                                                     merging.versions.ours.path(merging.chain(id)), " in ",
                                                     merging.sources.label(Side::ours), " and a different ",
                                                     merging.versions.theirs.path(merging.chain(id)), " in ",
                                                     merging.sources.label(Side::theirs)),
                                     .disputes = {merging.whole_dispute(id)},
                                     .holder = id});
        return;
    }
    merging.put(id, merged);
    contest_placement(merging, id, clashes);
    for (const Member& entry : merged["overrides"].members()) {
        contest_aliases(merging, id, entry);
        for (const Value& type : entry.value["remove"].items()) {
            contest_removal(merging, id, entry.name(), type.text(), clashes);
        }
    }
    for (const FieldClash& clash : clashes) {
        merging.add_clash(id, clash);
    }
}

}  // namespace

void merge_entities(Merging& merging) {
    for (const Id id : merging.changed_by(Side::theirs)) {
        if (!merging.settled.contains(id)) {
            merge_entity(merging, id);
        }
    }
}

}  // namespace tenon
