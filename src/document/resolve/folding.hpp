// Decides which instances can stay folded (unexpanded) in a scene that is loaded but not edited. Most can,
// because a part only matters to the rest of the file if something refers to it or its id collides with
// another.
#pragma once

#include "document/resolve/expander.hpp"

namespace tenon {

struct NamedEntities {
    /// The instances that have an added child, or a part that something refers to.
    std::unordered_set<Id> instances;

    /// The parents and reference targets that are not stored entities. If such an id is not a part of one of
    /// `instances`, it could be a part of any instance.
    std::vector<Id> parts;
};

[[nodiscard]] NamedEntities find_named_entities(const Document& document);

/// Returns whether a part of a folded instance has the same id as another part or as one of `entities`. Gives
/// a false positive for about one in ten thousand large scenes.
[[nodiscard]] bool ids_may_collide(const IdMap<ResolvedEntity>& entities,
                                   const IdMap<FoldedInstance>& folded);

}  // namespace tenon
