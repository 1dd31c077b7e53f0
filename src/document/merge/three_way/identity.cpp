#include "document/merge/three_way/identity.hpp"

#include "document/merge/resolution.hpp"
#include "document/merge/three_way/merge_comments.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

std::optional<Id> asset_id(const Document* document) {
    return document->id();
}

/// If both sides added the file, git has no base, and the base's header is empty.
bool are_different_assets(const Three<const Document*>& versions) {
    const Three<std::optional<Id>> ids = versions.map(asset_id);
    const bool base_had_none = !ids.base && !versions.base->header().members().empty();
    return ids.ours && ids.theirs && ids.ours != ids.theirs && !base_had_none;
}

std::string describe_identities(const Three<std::optional<Id>>& ids, const SideLabels& sources) {
    const std::string_view stranger =
        ids.base == ids.theirs ? "ours is a different asset from theirs and the base"
        : ids.base == ids.ours ? "theirs is a different asset from ours and the base"
                               : "ours and theirs are different assets";
    return concat(stranger, " (the id is ", spell_id(*ids.ours), " in ", sources.label(Side::ours), " and ",
                  spell_id(*ids.theirs), " in ", sources.label(Side::theirs),
                  "), so nothing was merged. Keep Both, or `tenon resolve --both`, gives each its own file");
}

/// The record must also store the changes that both sides share, so that each side's edits can be
/// reconstructed.
bool differs(const Three<Value>& values, const Document& base) {
    return values.ours != values.theirs || (base.id() && values.base != values.ours);
}

void dispute_file_keys(const Three<const Document*>& versions, Conflict& conflict) {
    std::set<std::string_view> keys;
    for (const Document* version : {versions.ours, versions.theirs, versions.base}) {
        for (const Member& member : version->header().members()) {
            keys.insert(member.name());
        }
    }
    for (const std::string_view key : keys) {
        const Three<Value> values = versions.map([key](const Document* each) { return each->header()[key]; });
        if (key != "prefabs" && (differs(values, *versions.base) || (key == "conflicts" && values.ours))) {
            conflict.disputes.push_back({.target = {.path = {std::string{key}}}, .values = values});
        }
    }
}

void dispute_entities(const Three<const Document*>& versions, Conflict& conflict) {
    std::map<Id, std::string> chains;
    for (const Document* version : {versions.ours, versions.theirs, versions.base}) {
        for (const auto& [id, entity] : version->entities()) {
            chains.try_emplace(id, parse_id(entity.key.text()) == id ? std::string{entity.key.text()}
                                                                     : spell_id(id));
        }
    }
    for (const auto& [id, chain] : chains) {
        const Three<Value> values = versions.map([entity = id](const Document* each) {
            return each->find(entity) != nullptr ? each->find(entity)->fields : Value{};
        });
        if (differs(values, *versions.base)) {
            conflict.disputes.push_back({.target = {.entity = chain}, .values = values});
        }
    }
}

}  // namespace

std::optional<Merged<Document>> keep_different_assets_apart(const Three<const Document*>& versions,
                                                            const SideLabels& sources) {
    if (!are_different_assets(versions)) {
        return std::nullopt;
    }
    Conflict conflict{.type = std::string{identity_conflict},
                      .about = describe_identities(versions.map(asset_id), sources)};
    dispute_file_keys(versions, conflict);
    dispute_entities(versions, conflict);

    // The user may take either side, so the result needs the embedded prefab copies of both.
    Value copies = versions.theirs->header()["prefabs"];
    for (const Member& copy : versions.ours->header()["prefabs"].members()) {
        copies = with_member(copies, copy.name(), copy.value, Shape::prefabs);
    }
    Merged<Document> merged{.content = *versions.ours};
    // A side already has conflicts if git merged a renamed file and then found its name taken. Those
    // conflicts are stored inside the new record, and are restored when that side is taken.
    merged.content.set_header(with_conflict(with_member(merged.content.header(), "conflicts", {}), conflict));
    merged.content.set_embedded_prefabs(copies);
    const Comments none;
    merged.content.set_comments(
        merge_comments({&none, &versions.ours->comments(), &versions.theirs->comments()}));
    merged.conflicts.push_back(std::move(conflict));
    return merged;
}

Result<SeparatedAssets> separate_assets(const Document& document, const Conflict& conflict) {
    Result<ResolvedConflicts> ours = resolve(document, {&conflict, 1}, Resolution::ours);
    Result<ResolvedConflicts> theirs = resolve(document, {&conflict, 1}, Resolution::theirs);
    if (!ours || !theirs) {
        return std::unexpected{ours ? theirs.error() : ours.error()};
    }
    SeparatedAssets assets{.staying = std::move(ours->document),
                           .leaving = std::move(theirs->document),
                           .leaving_base = document};
    restore_base(assets.leaving_base, conflict);
    if (assets.staying.id() == assets.leaving_base.id()) {
        std::swap(assets.staying, assets.leaving);
    }
    if (assets.leaving.id() != assets.leaving_base.id()) {
        assets.leaving_base = Document{root_id};
        assets.leaving_base.set_header(Value::object());
    }
    return assets;
}

}  // namespace tenon
