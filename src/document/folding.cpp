#include "document/folding.hpp"

#include "base/id_table.hpp"
#include "document/codec.hpp"

namespace tenon {

NamedEntities find_named_entities(const Document& document) {
    NamedEntities named;
    const auto note_part = [&](std::string_view chain, Id id) {
        named.parts.push_back(id);
        for (std::size_t slash = chain.find('/'); slash != std::string_view::npos;
             slash = chain.find('/', slash + 1)) {
            named.instances.insert(parse_id(chain.substr(0, slash)).value_or(root_id));
        }
    };
    const std::function<Value(const Value&)> note_reference = [&](const Value& reference) {
        if (const std::optional<Id> id = decode_entity_ref(reference); id && document.find(*id) == nullptr) {
            note_part(reference["$entity"].text(), *id);
        }
        return reference;
    };
    for (const auto& [id, stored] : document.entities()) {
        const std::string_view chain = stored.fields["parent"].text();
        if (const std::optional<Id> parent = parse_id(chain)) {
            if (const StoredEntity* above = document.find(*parent); above == nullptr) {
                note_part(chain, *parent);
            } else if (above->fields["prefab"]) {
                named.instances.insert(*parent);
            }
        }
        for (const std::string_view field : {"kind", "components", "overrides"}) {
            if (stored.fields[field].has_references()) {
                static_cast<void>(map_references(stored.fields[field], note_reference));
            }
        }
    }
    return named;
}

bool ids_collide(const IdMap<ResolvedEntity>& entities, const IdMap<FoldedInstance>& folded) {
    std::size_t count = entities.size();
    for (const auto& [id, instance] : folded) {
        count += instance.prefab->tree.size() - 1;
    }
    IdTable<const ResolvedEntity> seen;
    seen.reserve(count);
    bool collide = false;
    std::vector<Id> ids;
    for (const auto& [id, entity] : entities) {
        seen.insert(id, entity);
    }
    for (const auto& [id, instance] : folded) {
        ids.clear();
        for (const Prefab::Placed& placed : std::span{instance.prefab->tree}.subspan(1)) {
            seen.prefetch(ids.emplace_back(join(id, placed.part->entity.id)));
        }
        for (const Id part : ids) {
            collide |= !seen.insert(part, instance.prefab->tree.front().part->entity);
        }
    }
    return collide;
}

}  // namespace tenon
