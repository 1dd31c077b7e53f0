// Stored entities that are being moved into a prefab. Each gets an id in the prefab that, joined with the
// instance's id, equals its current id.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

class PrefabTransfer {
public:
    /// `tops` and their descendants move into the prefab whose root has the id `scope` in the scene.
    PrefabTransfer(const ResolvedScene& scene, std::span<const Id> tops, Id scope);

    /// Returns the stored entities, which still have their scene ids.
    [[nodiscard]] const Document& clip() const { return clip_; }

    /// Returns an entity among them that is a part of an instance that does not move, or null.
    [[nodiscard]] const ResolvedEntity* stray_part() const { return stray_part_; }

    /// Converts a chain in the scene to its chain in the prefab. Returns nothing if that entity does not
    /// move.
    [[nodiscard]] std::optional<std::string> inner_chain(std::string_view chain) const;

    /// Returns each entity's new chain in the scene, given the chain of the prefab's root.
    [[nodiscard]] IdMap<std::string> outer_chains(std::string_view scope_chain) const;

private:
    const ResolvedScene* scene_;
    Id scope_;
    Document clip_;
    IdMap<std::string> inner_chains_;
    const ResolvedEntity* stray_part_ = nullptr;
};

}  // namespace tenon
