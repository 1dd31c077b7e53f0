#include "document/merge/diff/families.hpp"

#include "document/merge/fields.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// For an entity that `after` does not store, returns the new instance that replaced one of its ancestors.
/// Without an embedded copy of the prefab, this is the only evidence of a Create Prefab.
std::optional<Id> new_instance_above(Id id, const Version& before, const Version& after) {
    std::optional<Id> above = id;
    for (int depth = 0; above && !after.fields(*above) && depth < max_hierarchy_depth; ++depth) {
        above = before.holder(before.fields(*above)["parent"].text());
    }
    return above && after.fields(*above)["prefab"] && !before.fields(*above)["prefab"] ? above : std::nullopt;
}

/// Switching to another prefab also counts, because creating a variant moves overrides into it. If the new
/// prefab has no embedded copy to inspect, the switch counts only if the overrides changed.
bool is_restructured(Id id, const Version& before, const Version& after) {
    const Value& old = before.fields(id);
    const Value& now = after.fields(id);
    if (!old["prefab"] || !now["prefab"]) {
        return old["prefab"] != now["prefab"];
    }
    const bool has_copy = bool{after.document().header()["prefabs"][now["prefab"]["id"].text()]};
    return !equivalent(old["prefab"], now["prefab"]) && (has_copy || old["overrides"] != now["overrides"]);
}

}  // namespace

std::vector<Family> find_families(const Version& before, const Version& after, const std::set<Id>& changed) {
    std::map<Id, std::set<Id>> members;
    for (const Id id : changed) {
        const Value& old = before.fields(id);
        const Value& now = after.fields(id);
        std::optional<Id> top;
        if (old && now) {
            top = is_restructured(id, before, after) ? std::optional{id} : std::nullopt;
        } else if (now) {
            top = before.holder(after.chain(id));
        } else {
            top = after.has(before.chain(id)) ? after.holder(before.chain(id))
                                              : new_instance_above(id, before, after);
        }
        if (top) {
            members[*top].insert({*top, id});
        }
    }
    std::vector<Family> families;
    families.reserve(members.size());
    for (auto& [top, ids] : members) {
        families.push_back({.top = top, .members = std::move(ids)});
    }
    return families;
}

bool is_partly_unpacked(const Family& family, const Version& before, const Version& after) {
    const Value& prefab = after.fields(family.top)["prefab"];
    return prefab && equivalent(before.fields(family.top)["prefab"], prefab) &&
           std::ranges::any_of(family.members, [&](Id id) { return !before.fields(id); });
}

}  // namespace tenon
