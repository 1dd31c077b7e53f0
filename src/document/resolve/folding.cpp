#include "document/resolve/folding.hpp"

#include "document/codec.hpp"

#include <bit>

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
        for (const Member& field : stored.fields.members()) {
            if (field.value.has_references() && field.name() != "prefab") {
                static_cast<void>(map_references(field.value, note_reference));
            }
        }
    }
    return named;
}

bool ids_may_collide(const IdMap<ResolvedEntity>& entities, const IdMap<FoldedInstance>& folded) {
    std::size_t count = entities.size();
    for (const auto& [id, instance] : folded) {
        count += instance.prefab->tree.size() - 1;
    }
    // Only half of each hash is stored, so that the table fits in the CPU cache. Zero marks a free cell.
    std::vector<std::uint32_t> cells(std::bit_ceil(2 * count));
    const int shift = std::countl_zero(cells.size() - 1);
    bool collide = false;
    const auto insert = [&](Id id) {
        const std::uint64_t hash = std::hash<Id>{}(id);
        const std::uint32_t mark = static_cast<std::uint32_t>(hash) | 1U;
        std::size_t place = hash >> static_cast<unsigned>(shift);
        for (; cells[place] != 0; place = (place + 1) & (cells.size() - 1)) {
            collide |= cells[place] == mark;
        }
        cells[place] = mark;
    };
    for (const auto& [id, entity] : entities) {
        insert(id);
    }
    for (const auto& [id, instance] : folded) {
        for (const Prefab::Placed& placed : std::span{instance.prefab->tree}.subspan(1)) {
            insert(join(id, placed.part->entity.id));
        }
    }
    return collide;
}

}  // namespace tenon
