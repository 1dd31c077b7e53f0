#include "authoring/edits/rebased_step.hpp"

#include "document/merge/assignment.hpp"
#include "document/pending_hierarchy.hpp"
#include "document/rebase.hpp"

namespace tenon {

IdMap<StoredEntity> rebased_step(const Transaction::DocumentChanges& step, Direction direction) {
    const Document& document = *step.document;
    IdMap<StoredEntity> changes;
    for (const auto& [id, change] : step.entities) {
        const auto& [from, to] = direction == Direction::forward ? std::tie(change.before, change.after)
                                                                 : std::tie(change.after, change.before);
        const StoredEntity current =
            document.find(id) != nullptr ? *document.find(id) : StoredEntity{.key = to.key};
        changes[id] = {.key = current.key,
                       .fields =
                           rebased_where_unchanged(current.fields, from.fields, to.fields, Shape::entity)};
    }

    const PendingHierarchy hierarchy{document, changes};
    for (const Id id : hierarchy.removed_but_needed()) {
        changes.erase(id);
    }
    // Leaving one entity in place can create another cycle of parents. Each round removes a move, so the loop
    // ends.
    for (std::vector<Id> looped; !(looped = hierarchy.in_new_loops()).empty();) {
        const StoredEntity* current = document.find(looped.front());
        Value& fields = changes[looped.front()].fields;
        for (const std::string_view field : placement_fields) {
            fields = with_member(fields, field, current != nullptr ? current->fields[field] : Value{},
                                 Shape::entity);
        }
    }
    return changes;
}

}  // namespace tenon
