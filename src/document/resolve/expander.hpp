// Turns one stored entity into the resolved entities that it stands for: itself and, if it is an instance,
// the parts of its prefab with the overrides applied. Scenes and prefabs are both expanded by this.
#pragma once

#include "document/resolve/entity_override.hpp"
#include "document/resolve/prefab_catalog.hpp"

#include <functional>
#include <unordered_set>

namespace tenon {

/// Finds what `{"$name": NAME}` means in a document, which must not change meanwhile.
class NameIndex {
public:
    explicit NameIndex(const Document& document) : document_(&document) {}

    /// The stored entities with that name.
    [[nodiscard]] std::span<const Id> find(std::string_view name);

    /// The reference by id, if the name is unique. Any other reference is returned as it is.
    [[nodiscard]] Value resolve(const Value& reference);

    /// Whether it was ever asked for a name.
    [[nodiscard]] bool used() const { return used_; }

private:
    const Document* document_;
    std::unordered_map<std::string_view, std::vector<Id>> ids_;
    bool used_ = false;
};

/// Fields from inside a prefab, with each reference pointing at that part of the instance.
[[nodiscard]] Value reroute(const Value& fields, std::string_view instance);

/// The parts that an instance's `overrides` remove, descendants included.
[[nodiscard]] std::unordered_set<Id> removed_parts(const Prefab& prefab, const Value& overrides);

/// An instance whose entities are left for whoever loads it to make, straight from the prefab. What it says
/// of its root is only the overridable fields and a `set`, and it removes no part.
struct FoldedInstance {
    const Prefab* prefab = nullptr;  ///< A plain tree.
    Value key;                       ///< The instance's id as its file spells it.
    Value overrides;                 ///< Absent if they concern the root alone.
    Value root_override;

    /// The part's fields in this instance. The same value as the prefab has, if the instance changes nothing.
    [[nodiscard]] Value fields_of(const Prefab::Part& part) const;

    /// The root as it resolves, from the entity as it is stored.
    [[nodiscard]] ResolvedEntity root(ResolvedEntity stored) const;
};

class Expander {
public:
    Expander(const Document& document, PrefabCatalog& catalog)
        : document_(&document), catalog_(&catalog), names_(document) {}

    /// The entity itself comes first. It must have been measured by the catalog.
    void expand(Id id, const StoredEntity& stored, const std::function<void(ResolvedEntity)>& add);

    /// As expand(), but an instance that can be folded gives only itself as it is stored, and is returned.
    std::optional<FoldedInstance> expand_or_fold(Id id, const StoredEntity& stored,
                                                 const std::function<void(ResolvedEntity)>& add);

    /// If so, renaming one entity can change another.
    [[nodiscard]] bool met_name_references() const { return names_.used(); }

private:
    /// The entity as it is stored, with former names and references by name replaced.
    [[nodiscard]] ResolvedEntity own_entity(Id id, const StoredEntity& stored);
    void expand(ResolvedEntity self, const std::function<void(ResolvedEntity)>& add);

    const Document* document_;
    PrefabCatalog* catalog_;
    NameIndex names_;
};

}  // namespace tenon
