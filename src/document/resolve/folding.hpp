// Which instances a scene that is only loaded can leave folded. Most can: their parts matter to the rest of
// the file only where it names one, or where ids collide.
#pragma once

#include "document/resolve/expander.hpp"

namespace tenon {

struct NamedEntities {
    /// The instances that have a child added, or a part that something refers to.
    std::unordered_set<Id> instances;

    /// The parents and the targets of references that are not stored entities. If one is no part of those
    /// instances either, it may be a part of any.
    std::vector<Id> parts;
};

[[nodiscard]] NamedEntities find_named_entities(const Document& document);

/// Whether a part of a folded instance has the id of another part or of one of the entities. About once
/// in ten thousand large scenes it says so wrongly.
[[nodiscard]] bool ids_may_collide(const IdMap<ResolvedEntity>& entities,
                                   const IdMap<FoldedInstance>& folded);

}  // namespace tenon
