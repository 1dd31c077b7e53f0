// The hierarchy that a document's stored entities would have after a set of pending changes.
#pragma once

#include "document/document.hpp"

namespace tenon {

class PendingHierarchy {
public:
    /// Both arguments must outlive this object. It sees later modifications of `changes`.
    PendingHierarchy(const Document& document, const IdMap<StoredEntity>& changes)
        : document_(&document), changes_(&changes) {}

    /// Returns the changed entities that have a new parent and would become their own ancestor.
    [[nodiscard]] std::vector<Id> in_new_loops() const;

    /// Returns the entities that the changes remove, but that a remaining entity is a descendant of or refers
    /// to.
    [[nodiscard]] std::vector<Id> removed_but_needed() const;

private:
    [[nodiscard]] Value fields_of(Id id) const;

    /// Returns the stored entity that a chain identifies, or the instance that owns that part. The result may
    /// be an entity that the changes remove.
    [[nodiscard]] std::optional<Id> holder_of(std::string_view chain) const;
    [[nodiscard]] std::optional<Id> parent_of(const Value& fields) const {
        return holder_of(fields["parent"].text());
    }

    const Document* document_;
    const IdMap<StoredEntity>* changes_;
};

}  // namespace tenon
