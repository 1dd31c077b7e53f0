// One version of a scene or prefab, read without its project. It knows prefabs only through the file's
// embedded copies. Entities and parts are identified by their id chains, as they are spelled in the file.
#pragma once

#include "document/resolve/resolved_scene.hpp"

#include <set>

namespace tenon {

class Version {
public:
    /// The document must outlive this object, and must not change while it exists.
    explicit Version(const Document& document) : document_(&document) {}

    [[nodiscard]] const Document& document() const { return *document_; }

    /// Returns a stored entity's fields, or an absent value if there is no such entity.
    [[nodiscard]] const Value& fields(Id id) const;
    [[nodiscard]] std::string chain(Id stored) const;

    /// Returns the entity itself if it is stored. Otherwise returns the stored instance of which it is, or
    /// was, a part.
    [[nodiscard]] std::optional<Id> holder(std::string_view chain) const;

    /// If a prefab has no embedded copy, each of its parts is assumed to exist, unless an override removes
    /// it.
    [[nodiscard]] bool has(std::string_view chain) const;

    /// Returns the parent's id chain, which is empty for a root.
    [[nodiscard]] std::string parent(std::string_view chain) const;

    /// Returns an instance's root or part with its overrides applied, or null for any other entity.
    [[nodiscard]] const ResolvedEntity* in_instance(Id id) const;

    /// Returns the entity's own name, for messages. An entity with no name is shown by its id.
    [[nodiscard]] std::string name(std::string_view chain) const;

    /// Returns the names of the entity and its ancestors, such as "Hall/Crate/Lid".
    [[nodiscard]] std::string path(std::string_view chain) const;

private:
    const Document* document_;
    // Resolved on first use, because most merges never need them.
    mutable std::optional<Result<ResolvedScene>> instances_;
};

/// Returns the stored entities that differ between two versions, in order of id.
[[nodiscard]] std::set<Id> changed_entities(const Document& before, const Document& after);

/// Resolves only those stored entities, using the embedded prefab copies in `copies`.
[[nodiscard]] Result<ResolvedScene> resolve_alone(const IdMap<StoredEntity>& entities, const Value& copies);

}  // namespace tenon
