// One version of a scene or prefab, seen without its project: it knows of prefabs only by its embedded
// copies. Entities and parts are named by their chains, as the file spells them.
#pragma once

#include "document/resolve/resolved_scene.hpp"

#include <set>

namespace tenon {

class Version {
public:
    /// The document must outlive this, and not change meanwhile.
    explicit Version(const Document& document) : document_(&document) {}

    [[nodiscard]] const Document& document() const { return *document_; }

    /// Absent if no such entity is stored.
    [[nodiscard]] const Value& fields(Id id) const;
    [[nodiscard]] std::string chain(Id stored) const;

    /// The stored entity that it is, or that it is or once was a part of.
    [[nodiscard]] std::optional<Id> holder(std::string_view chain) const;

    /// Any part of a prefab that has no copy is taken to exist, unless an override removes it.
    [[nodiscard]] bool has(std::string_view chain) const;

    /// Empty at the top of the hierarchy.
    [[nodiscard]] std::string parent(std::string_view chain) const;

    /// An instance's root or part, with its overrides applied. Null for anything else.
    [[nodiscard]] const ResolvedEntity* in_instance(Id id) const;

    /// For messages: "Crate", or "Crate/Lid" for a part. An entity that has no name goes by its id.
    [[nodiscard]] std::string name(std::string_view chain) const;

private:
    const Document* document_;
    mutable std::optional<Result<ResolvedScene>> instances_;  // Most merges never need them.
};

/// The stored entities that differ between two versions, in the order of their ids.
[[nodiscard]] std::set<Id> changed_entities(const Document& before, const Document& after);

/// Just those stored entities, with the prefabs among `copies` expanded.
[[nodiscard]] Result<ResolvedScene> resolve_alone(const IdMap<StoredEntity>& entities, const Value& copies);

}  // namespace tenon
