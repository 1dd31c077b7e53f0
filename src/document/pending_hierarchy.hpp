// The hierarchy of a document's stored entities, as it would be after changes that are not made yet.
#pragma once

#include "document/document.hpp"

namespace tenon {

class PendingHierarchy {
public:
    /// Both must outlive this. Later changes to `changes` are seen.
    PendingHierarchy(const Document& document, const IdMap<StoredEntity>& changes)
        : document_(&document), changes_(&changes) {}

    /// The changed entities that have another parent than before and would be their own ancestor.
    [[nodiscard]] std::vector<Id> in_new_loops() const;

    /// The entities that the changes remove, though something that stays is below them or refers to them.
    [[nodiscard]] std::vector<Id> removed_but_needed() const;

private:
    [[nodiscard]] Value fields_of(Id id) const;

    /// The stored entity that a chain names, or that it names a part of. It may be one that the changes
    /// remove.
    [[nodiscard]] std::optional<Id> holder_of(std::string_view chain) const;
    [[nodiscard]] std::optional<Id> parent_of(const Value& fields) const {
        return holder_of(fields["parent"].text());
    }

    const Document* document_;
    const IdMap<StoredEntity>* changes_;
};

}  // namespace tenon
