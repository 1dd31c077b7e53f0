#include "document/resolve/embedding.hpp"

#include "document/merge/diff/changes.hpp"

#include <map>
#include <unordered_set>

namespace tenon {

Value prefab_copies(const Document& document, const ResolvedScene& scene) {
    std::map<Id, Value> copies;
    std::unordered_set<const Prefab*> seen;
    for (std::vector<const Document*> pending{&document}; !pending.empty();) {
        const Document& user = *pending.back();
        pending.pop_back();
        for (const auto& [id, entity] : user.entities()) {
            const Value& reference = entity.fields["prefab"];
            const Prefab* prefab = reference ? &scene.catalog().find(reference) : nullptr;
            if (prefab == nullptr || !seen.insert(prefab).second) {
                continue;
            }
            const std::optional<Id> named = parse_id(reference["id"].text());
            if (prefab->document) {
                pending.push_back(prefab->document.get());
            }
            if (prefab->document && (named || prefab->document->id())) {
                // Store the copy under the id that the reference will look up.
                copies.emplace(named ? *named : *prefab->document->id(),
                               with_member(prefab->document->to_value(), "prefabs", {}));
            } else if (const Value& unusable =
                           named ? scene.document().header()["prefabs"][spell_id(*named)] : absent_value) {
                copies.emplace(*named, unusable);  // Keep the broken copy, since the user may repair it.
            }
        }
    }
    std::vector<Member> members;
    members.reserve(copies.size());
    for (const auto& [id, copy] : copies) {
        members.emplace_back(Value::string(spell_id(id)), copy);
    }
    return Value::object(members);
}

std::vector<OutdatedCopy> outdated_copies(const ResolvedScene& scene) {
    std::vector<OutdatedCopy> outdated;
    for (const Prefab* prefab : scene.catalog().prefabs()) {
        const std::optional<Id> id =
            prefab->document && !prefab->problem ? prefab->document->id() : std::nullopt;
        const bool embedded = id && scene.document().header()["prefabs"][spell_id(*id)];
        const std::optional<Document> copy = embedded ? scene.document().embedded_prefab(*id) : std::nullopt;
        if (std::string how = copy ? summarise_changes(*copy, *prefab->document) : ""; !how.empty()) {
            outdated.push_back({.id = *id, .path = prefab->path, .differences = std::move(how)});
        }
    }
    return outdated;
}

}  // namespace tenon
