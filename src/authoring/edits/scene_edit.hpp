// The commands that change the values and components of one document inside a transaction. HierarchyEdit,
// CopyEdit and PrefabEdit build on them. All take resolved ids, so they also work on the parts of a prefab
// instance, where they record overrides. After an error, the caller must undo the transaction.
#pragma once

#include "authoring/edits/field_edit.hpp"
#include "document/resolve/resolved_scene.hpp"
#include "document/transaction.hpp"

namespace tenon {

class SceneEdit {
public:
    /// `resolved` must be `document` resolved with a schema. The commands keep it up to date.
    SceneEdit(Transaction& transaction, std::shared_ptr<Document> document, ResolvedScene& resolved,
              IdSource& ids)
        : transaction_(&transaction), document_(std::move(document)), resolved_(&resolved), ids_(&ids) {}

    [[nodiscard]] const ResolvedScene& resolved() const { return *resolved_; }

    /// Sets a name, the active flag, a transform field or an attribute (see field_edit.hpp). An absent value
    /// resets it to the prefab's value in an instance, and otherwise to the default. Resetting an unknown
    /// attribute removes it.
    [[nodiscard]] Result<> set(Id entity, FieldPath path, Value value);

    /// The type does not have to be registered.
    [[nodiscard]] Result<> add_component(Id entity, std::string_view type,
                                         const Value& values = Value::object());
    [[nodiscard]] Result<> remove_component(Id entity, std::string_view type);
    [[nodiscard]] Result<> move_component(Id entity, std::string_view type, std::size_t index);

    /// Sets the kind of a stored entity that has none yet.
    [[nodiscard]] Result<> set_kind(Id entity, std::string_view type);

    // Building blocks for other commands.

    [[nodiscard]] const std::shared_ptr<Document>& document() const { return document_; }
    [[nodiscard]] IdSource& ids() const { return *ids_; }
    [[nodiscard]] Result<const ResolvedEntity*> find(Id id) const;

    /// Returns the path of the entity's override in its owner's fields. Empty if the entity is not an
    /// instance or a part of one.
    [[nodiscard]] FieldPath override_path(const ResolvedEntity& entity) const;

    /// Returns a stored entity's fields with former names replaced, so that an edit replaces an old value
    /// instead of hiding it.
    [[nodiscard]] Value stored_fields(Id id) const;

    /// Stores an entity's fields, or removes the entity if they are absent. A new entity's key is `chain`, if
    /// given. resolved() is not updated until sync().
    void store(Id id, Value fields, std::string_view chain = {});
    [[nodiscard]] Result<> sync();

private:
    [[nodiscard]] Result<const ResolvedEntity*> find_with_components(Id id) const;
    [[nodiscard]] const Schema& schema() const { return *resolved_->catalog().schema(); }

    /// Returns the fields of the target's owner, with one attribute of the target edited.
    [[nodiscard]] Value with_attribute(const Value& fields, const ResolvedEntity& target,
                                       const FieldEdit& edit) const;

    Transaction* transaction_;
    std::shared_ptr<Document> document_;
    ResolvedScene* resolved_;
    IdSource* ids_;
    std::vector<Id> unsynced_;
    std::vector<Value> new_instances_;  // The prefabs of new instances, to check for cycles.
};

}  // namespace tenon
