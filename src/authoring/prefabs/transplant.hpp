// Stored entities on their way into a prefab. Each gets there the id that, joined with the instance's, is the
// id that it has now.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

class Transplant {
public:
    /// `tops` go with all below them, into the prefab whose root has the id `scope` in the scene.
    Transplant(const ResolvedScene& scene, std::span<const Id> tops, Id scope);

    /// The stored entities, still in the scene's ids.
    [[nodiscard]] const Document& clip() const { return clip_; }

    /// A part of an instance that stays behind, if there is one among them.
    [[nodiscard]] const ResolvedEntity* stray_part() const { return stray_part_; }

    /// How the prefab will spell an id of the scene. Empty for one that does not go along.
    [[nodiscard]] std::optional<std::string> inner_chain(std::string_view chain) const;

    /// How the scene should spell each of them afterwards, given how it spells the prefab's root.
    [[nodiscard]] IdMap<std::string> outer_chains(std::string_view scope_chain) const;

private:
    const ResolvedScene* scene_;
    Id scope_;
    Document clip_;
    IdMap<std::string> inner_chains_;
    const ResolvedEntity* stray_part_ = nullptr;
};

}  // namespace tenon
