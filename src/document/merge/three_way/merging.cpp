#include "document/merge/three_way/merging.hpp"

#include "document/merge/diff/wording.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

void add_new_references(const Target& source, const Value& before, const Value& after,
                        std::vector<Reliance>& found) {
    const std::vector<std::string> old = referenced_chains(before);
    for (const std::string& chain : referenced_chains(after)) {
        if (!std::ranges::contains(old, parse_id(chain), parse_id)) {
            found.push_back({.source = source, .needed = chain});
        }
    }
}

void add_reliances(const std::string& chain, const Value& before, const Value& after,
                   std::vector<Reliance>& found) {
    for (const FieldDifference& difference : field_differences(before, after, Shape::entity)) {
        const Target place{.entity = chain, .path = difference.path};
        if (difference.path.empty() || difference.path.front() == "conflicts") {
            continue;
        }
        // Deleting a part loses nothing if the other side only removed an override from it, or deleted it
        // too.
        const bool is_of_part = subject_chain(place) != chain;
        const bool needs_part = is_of_part && difference.after && field_label(place) != "removed";
        found.push_back({.source = {.entity = chain}, .needed = needs_part ? subject_chain(place) : chain});
        if (difference.path.front() == "parent" && difference.after.is_string()) {
            found.push_back({.source = place, .needed = std::string{difference.after.text()}});
        } else if (is_component(difference.path)) {
            for_each_leaf(difference.after, difference.path, [&](const FieldPath& path, const Value& leaf) {
                add_new_references({.entity = chain, .path = path}, {}, leaf, found);
            });
        } else {
            add_new_references(place, difference.before, difference.after, found);
        }
    }
}

Value names_alone(const Value& components) {
    return map_children(components, [](const Value& /*values*/) { return Value::object(); });
}

std::string component_names(const Value& components) {
    std::vector<std::string> names;
    for (const Member& component : components.members()) {
        names.emplace_back(component.name());
    }
    return join_text(names, ", ");
}

}  // namespace

Merging::Merging(const Document& base, const Document& ours, const Document& theirs, const SideLabels& labels)
    : versions{Version{base}, Version{ours}, Version{theirs}}, sources(labels), result(ours) {
    for (const Side side : both_sides) {
        const Version& version = versions[side];
        changed_[side] = changed_entities(base, version.document());
        for (const Id id : changed_[side]) {
            if (version.fields(id)) {
                add_reliances(version.chain(id), versions.base.fields(id), version.fields(id),
                              reliances_[side]);
            }
        }
    }
}

Three<Value> Merging::fields(Id id) const {
    return versions.map([id](const Version& version) { return version.fields(id); });
}

const Version& Merging::version_with(Id id) const {
    if (versions.ours.fields(id)) {
        return versions.ours;
    }
    return versions.theirs.fields(id) ? versions.theirs : versions.base;
}

std::string Merging::chain(Id id) const {
    return version_with(id).chain(id);
}

const Value& Merging::merged(Id id) const {
    const StoredEntity* entity = result.find(id);
    return entity != nullptr ? entity->fields : absent_value;
}

void Merging::put(Id id, const Value& fields) {
    const Three<Value> keys = versions.map([id](const Version& version) {
        const StoredEntity* entity = version.document().find(id);
        return entity != nullptr ? entity->key : Value{};
    });
    // Unpacking can change how a key is spelled. Use the spelling of the side that changed it, or else the
    // greater one.
    const auto rank = [&](Side side) {
        return std::pair{keys[side] && keys[side] != keys.base, keys[side].text()};
    };
    result.put(id, {.key = keys[std::ranges::max(both_sides, {}, rank)], .fields = fields});
}

Dispute Merging::whole_dispute(Id id) const {
    return {.target = {.entity = chain(id)}, .values = fields(id)};
}

std::vector<Dispute> Merging::placement_disputes(Id id) const {
    std::vector<Dispute> disputes;
    for (const std::string_view field : placement_fields) {
        const Three<Value> values = fields(id).map([&](const Value& side) { return side[field]; });
        if (values.ours != values.theirs) {
            disputes.push_back(
                {.target = {.entity = chain(id), .path = {std::string{field}}}, .values = values});
        }
    }
    return disputes;
}

void Merging::show(std::span<const Dispute> disputes, Side side) {
    for (const auto& [target, values] : disputes) {
        if (const std::optional<Id> id = parse_id(target.entity)) {
            put(*id, assigned(merged(*id), {.target = target, .value = values[side]}, Shape::entity));
        }
    }
}

void Merging::add_clash(Id id, const FieldClash& clash) {
    conflicts.push_back(conflict_over(versions, sources, chain(id), clash));
    conflicts.back().holder = id;
}

Conflict conflict_over(const Three<Version>& versions, const SideLabels& sources, const std::string& entity,
                       const FieldClash& clash) {
    const Target target{.entity = entity, .path = clash.path};
    const auto names =
        versions.map([&](const Version& version) { return version.path(subject_chain(target)); });
    const Version& namer = names.ours == names.base && versions.theirs.has(subject_chain(target))
                               ? versions.theirs
                               : versions.ours;
    const std::string subject = namer.path(subject_chain(target));
    Conflict conflict{.type = "value", .disputes = {{.target = target, .values = clash.values}}};
    if (clash.order_only) {
        conflict.type = order_conflict;
        conflict.about =
            concat(subject, ": the order of the components is ", component_names(clash.values.ours), " in ",
                   sources.label(Side::ours), " but ", component_names(clash.values.theirs), " in ",
                   sources.label(Side::theirs));
        conflict.disputes.front().values = clash.values.map(names_alone);
    } else if (is_component(clash.path) && (!clash.values.ours || !clash.values.theirs)) {
        const Side remover = clash.values.ours ? Side::theirs : Side::ours;
        conflict.type = "deletion";
        const std::string edits =
            edits_note(versions.base, versions[other(remover)], entity,
                       [&](const Target& edited) { return leads_through(edited.path, clash.path); });
        conflict.about = concat(subject, ": ", sources.label(remover), " removed ", field_label(target),
                                ", but ", sources.label(other(remover)), " changed it", edits);
    } else {
        std::array shown{clash.values.ours, clash.values.theirs, clash.values.base};
        elide_shared_items(shown);
        conflict.about =
            concat(target_label(namer, target), " is ", value_label(versions.ours, target, shown[0]), " in ",
                   sources.label(Side::ours), " and ", value_label(versions.theirs, target, shown[1]), " in ",
                   sources.label(Side::theirs), "; it was ", value_label(versions.base, target, shown[2]));
    }
    return conflict;
}

}  // namespace tenon
