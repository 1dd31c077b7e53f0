#include "document/merge/identity.hpp"

#include "base/text.hpp"

namespace tenon {
namespace {

std::optional<Id> asset_id(const Document* document) {
    return document->id();
}

/// The file's keys are empty where git has no base, because both sides added the file.
bool are_different_assets(const Three<const Document*>& versions) {
    const Three<std::optional<Id>> ids = versions.map(asset_id);
    const bool base_had_none = !ids.base && !versions.base->header().members().empty();
    return ids.ours && ids.theirs && ids.ours != ids.theirs && !base_had_none;
}

std::string describe_identities(const Three<std::optional<Id>>& ids) {
    const std::string_view stranger =
        ids.base == ids.theirs ? "ours is a different asset from theirs and the base"
        : ids.base == ids.ours ? "theirs is a different asset from ours and the base"
                               : "ours and theirs are different assets";
    return concat(
        stranger, " (the id is ", spell_id(*ids.ours), " in ours and ", spell_id(*ids.theirs),
        " in theirs), so nothing was merged. If one of them lives on under another name, repeat its "
        "edits there");
}

void dispute_file_keys(const Three<const Document*>& versions, Conflict& conflict) {
    std::set<std::string_view> keys;
    for (const Side side : both_sides) {
        for (const Member& member : versions[side]->header().members()) {
            keys.insert(member.name());
        }
    }
    for (const std::string_view key : keys) {
        const Three<Value> values = versions.map([key](const Document* each) { return each->header()[key]; });
        if (key != "prefabs" && key != "conflicts" && values.ours != values.theirs) {
            conflict.disputes.push_back({.target = {.path = {std::string{key}}}, .values = values});
        }
    }
}

void dispute_entities(const Three<const Document*>& versions, Conflict& conflict) {
    std::map<Id, std::string> chains;
    for (const Side side : both_sides) {
        for (const auto& [id, entity] : versions[side]->entities()) {
            chains.try_emplace(id, parse_id(entity.key.text()) == id ? std::string{entity.key.text()}
                                                                     : spell_id(id));
        }
    }
    for (const auto& [id, chain] : chains) {
        const Three<Value> values = versions.map([entity = id](const Document* each) {
            return each->find(entity) != nullptr ? each->find(entity)->fields : Value{};
        });
        if (values.ours != values.theirs) {
            conflict.disputes.push_back({.target = {.entity = chain}, .values = values});
        }
    }
}

}  // namespace

std::optional<Merged<Document>> keep_different_assets_apart(const Three<const Document*>& versions) {
    if (!are_different_assets(versions)) {
        return std::nullopt;
    }
    Conflict conflict{.type = "identity", .about = describe_identities(versions.map(asset_id))};
    dispute_file_keys(versions, conflict);
    dispute_entities(versions, conflict);

    // Either side may be taken, so the result has the prefab copies of both.
    Value copies = versions.theirs->header()["prefabs"];
    for (const Member& copy : versions.ours->header()["prefabs"].members()) {
        copies = with_member(copies, copy.name(), copy.value, Shape::prefabs);
    }
    Merged<Document> merged{.content = *versions.ours};
    merged.content.set_header(with_conflict(merged.content.header(), conflict));
    merged.content.set_embedded_prefabs(copies);
    merged.conflicts.push_back(std::move(conflict));
    return merged;
}

}  // namespace tenon
