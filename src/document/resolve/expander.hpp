// Expands one stored entity into resolved entities: the entity itself and, if it is an instance, the parts of
// its prefab with the overrides applied. Used for both scenes and prefabs.
#pragma once

#include "document/resolve/entity_override.hpp"
#include "document/resolve/prefab_catalog.hpp"

#include <functional>
#include <unordered_set>

namespace tenon {

/// Resolves `{"$name": NAME}` references in a document. The document must not change while the index is in
/// use.
class NameIndex {
public:
    explicit NameIndex(const Document& document) : document_(&document) {}

    /// Returns the stored entities with that name.
    [[nodiscard]] std::span<const Id> find(std::string_view name);

    /// Converts a reference by name to a reference by id, if the name is unique. Returns any other reference
    /// unchanged.
    [[nodiscard]] Value resolve(const Value& reference);

    /// Returns whether any name has been looked up.
    [[nodiscard]] bool used() const { return used_; }

private:
    const Document* document_;
    std::unordered_map<std::string_view, std::vector<Id>> ids_;
    bool used_ = false;
};

/// Takes fields from a prefab, and redirects each entity reference to the corresponding part of `instance`.
[[nodiscard]] Value reroute(const Value& fields, std::string_view instance);

/// Returns the parts that an instance's `overrides` remove, including their descendants.
[[nodiscard]] std::unordered_set<Id> removed_parts(const Prefab& prefab, const Value& overrides);

/// An instance that is not expanded. The code that loads it creates its entities directly from the prefab. A
/// folded instance removes no parts, and only changes its root through the overridable fields and `set`.
struct FoldedInstance {
    const Prefab* prefab = nullptr;  ///< Its is_plain_tree is always true.
    Value key;                       ///< The instance's id as written in its file.
    Value overrides;                 ///< Absent if only the root is overridden.
    Value root_override;

    /// Returns the part's fields in this instance. If the instance changes nothing, this is the prefab's own
    /// value.
    [[nodiscard]] Value fields_of(const Prefab::Part& part) const;

    /// Returns the resolved root, given the stored entity.
    [[nodiscard]] ResolvedEntity root(ResolvedEntity stored) const;
};

class Expander {
public:
    Expander(const Document& document, PrefabCatalog& catalog)
        : document_(&document), catalog_(&catalog), names_(document) {}

    /// Calls `add` for each resolved entity, starting with the entity itself. The catalog must have measured
    /// the entity first.
    void expand(Id id, const StoredEntity& stored, const std::function<void(ResolvedEntity)>& add);

    /// Like expand(), except for an instance that can be folded. In that case, only the stored entity is
    /// passed to `add`, and the folded instance is returned.
    std::optional<FoldedInstance> expand_or_fold(Id id, const StoredEntity& stored,
                                                 const std::function<void(ResolvedEntity)>& add);

    /// Returns whether any reference by name was found. If so, renaming one entity can change another.
    [[nodiscard]] bool met_name_references() const { return names_.used(); }

private:
    /// Returns the stored entity, with former names updated and references by name resolved.
    [[nodiscard]] ResolvedEntity own_entity(Id id, const StoredEntity& stored);
    void expand(ResolvedEntity self, const std::function<void(ResolvedEntity)>& add);

    const Document* document_;
    PrefabCatalog* catalog_;
    NameIndex names_;
};

}  // namespace tenon
