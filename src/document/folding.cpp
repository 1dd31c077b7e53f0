#include "document/folding.hpp"

#include "document/codec.hpp"

#include <bit>

namespace tenon {
namespace {

/// An open table of ids, several times quicker to fill than a general set.
class IdSet {
public:
    explicit IdSet(std::size_t most) : cells_(std::bit_ceil(most + (most / 4) + 1)) {}

    /// False if it was there already.
    bool insert(Id id) {
        if (id == root_id) {  // which marks an empty cell
            return !std::exchange(has_root_, true);
        }
        const std::size_t mask = cells_.size() - 1;
        std::size_t index = std::hash<Id>{}(id)&mask;
        while (cells_[index] != root_id && cells_[index] != id) {
            index = (index + 1) & mask;
        }
        return std::exchange(cells_[index], id) != id;
    }

private:
    std::vector<Id> cells_;
    bool has_root_ = false;
};

}  // namespace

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
    IdSet seen{count};
    bool collide = false;
    for (const auto& [id, entity] : entities) {
        seen.insert(id);
    }
    for (const auto& [id, instance] : folded) {
        for (const Prefab::Placed& placed : std::span{instance.prefab->tree}.subspan(1)) {
            collide |= !seen.insert(join(id, placed.part->entity.id));
        }
    }
    return collide;
}

}  // namespace tenon
