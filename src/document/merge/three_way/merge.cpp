#include "document/merge/three_way/merge.hpp"

#include "document/codec.hpp"
#include "document/merge/three_way/identity.hpp"
#include "document/merge/three_way/merge_comments.hpp"
#include "document/merge/three_way/merging.hpp"
#include "document/resolve/expander.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// Returns the assets that the entities and their conflicts refer to, directly or through embedded prefab
/// copies.
std::set<Id> assets_in_use(const Document& document, const Value& copies) {
    std::set<Id> used;
    std::vector<Value> pending;
    for (const auto& [id, entity] : document.entities()) {
        pending.push_back(entity.fields);
    }
    while (!pending.empty()) {
        const Value next = std::move(pending.back());
        pending.pop_back();
        std::ignore = map_references(next, [&](const Value& reference) {
            if (const std::optional<Id> id = parse_id(reference["id"].text());
                id && used.insert(*id).second) {
                pending.push_back(copies[spell_id(*id)]);
            }
            return reference;
        });
    }
    return used;
}

/// Merges the embedded prefab copies. Users do not edit them, so they never conflict: the changed copy is
/// taken whole, or the greater one if both changed. A copy that one side removed is kept if the result still
/// uses it.
Value merge_copies(const Three<Value>& copies, const Document& result) {
    Value merged = copies.ours;
    std::vector<std::string> dropped;
    for (const Side side : both_sides) {
        for (const Member& copy : copies[side].members()) {
            const Value& base = copies.base[copy.name()];
            const Value& rival = copies[other(side)][copy.name()];
            if (!rival && base) {
                dropped.emplace_back(copy.name());
            }
            if (!rival || rival == base ||
                (copy.value != base && bytewise_greater(copy.value, rival) == copy.value)) {
                merged = with_member(merged, copy.name(), copy.value, Shape::prefabs);
            }
        }
    }
    const std::set<Id> used = dropped.empty() ? std::set<Id>{} : assets_in_use(result, merged);
    for (const std::string& key : dropped) {
        if (!used.contains(parse_id(key).value_or(root_id))) {
            merged = with_member(merged, key, {});
        }
    }
    return merged;
}

/// Returns `side` with each of its new references by name replaced by a reference by id, if the name means a
/// different entity on the other side. Returns nothing if there is no such reference.
std::optional<Document> with_names_pinned(const Document& side, const Document& base, const Document& rival) {
    NameIndex own{side};
    NameIndex others{rival};
    std::optional<Document> pinned;
    for (const auto& [id, entity] : side.entities()) {
        if (!entity.fields.has_references() || (base.find(id) != nullptr && *base.find(id) == entity)) {
            continue;
        }
        const Value fields = map_references(entity.fields, [&](const Value& reference) {
            const bool is_contested = reference["$name"] && !others.find(reference["$name"].text()).empty();
            const Value by_id = own.resolve(reference);
            const std::optional<Id> target = reference["$name"] ? decode_entity_ref(by_id) : std::nullopt;
            const bool was_there = target && base.find(*target) != nullptr;
            return (is_contested || was_there) && by_id != others.resolve(reference) ? by_id : reference;
        });
        if (!fields.same_as(entity.fields)) {
            (pinned ? *pinned : pinned.emplace(side)).put(id, {.key = entity.key, .fields = fields});
        }
    }
    return pinned;
}

}  // namespace

Merged<Value> merge_settings(const Three<Value>& versions, const SideLabels& sources) {
    const Document no_entities{root_id};
    const Three<Version> nameless{Version{no_entities}, Version{no_entities}, Version{no_entities}};
    const MergedFields fields = merge_fields(versions, Shape::file);
    Merged<Value> merged{.content = fields.value};
    for (const FieldClash& clash : fields.clashes) {
        merged.conflicts.push_back(conflict_over(nameless, sources, "", clash));
        merged.content = with_conflict(merged.content, merged.conflicts.back());
    }
    return merged;
}

Merged<Document> merge_documents(const Document& base, const Document& ours, const Document& theirs,
                                 const SideLabels& sources) {
    if (std::optional<Merged<Document>> apart =
            keep_different_assets_apart({&base, &ours, &theirs}, sources)) {
        return *std::move(apart);
    }
    const std::optional<Document> our_pinned = with_names_pinned(ours, base, theirs);
    const std::optional<Document> their_pinned = with_names_pinned(theirs, base, ours);
    Merging merging{base, our_pinned ? *our_pinned : ours, their_pinned ? *their_pinned : theirs, sources};
    merge_families(merging);
    merge_entities(merging);
    contest_deletions(merging);
    contest_loops(merging);
    for (Conflict& conflict : merging.conflicts) {
        const Id holder = conflict.holder.value_or(root_id);
        merging.put(holder, with_conflict(merging.merged(holder), conflict));
    }

    const Three<Value> headers{base.header(), ours.header(), theirs.header()};
    Merged<Value> header = merge_settings(
        headers.map([](const Value& keys) { return with_member(keys, "prefabs", {}); }), sources);
    merging.result.set_header(with_member(
        header.content, "entities",
        ours.header()["entities"] || theirs.header()["entities"] ? Value::object() : Value{}, Shape::file));
    merging.result.set_embedded_prefabs(
        merge_copies(headers.map([](const Value& keys) { return keys["prefabs"]; }), merging.result));
    merging.result.set_comments(merge_comments({&base.comments(), &ours.comments(), &theirs.comments()}));
    header.conflicts.append_range(merging.conflicts);
    return {.content = std::move(merging.result), .conflicts = std::move(header.conflicts)};
}

}  // namespace tenon
