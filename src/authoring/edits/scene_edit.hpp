// The commands that edit one document inside a transaction. They take resolved ids, so they also work on the
// parts of a prefab instance, where they record overrides. After an error, the caller must undo the
// transaction.
#pragma once

#include "authoring/edits/field_edit.hpp"
#include "document/resolve/resolved_scene.hpp"
#include "document/transaction.hpp"

#include <tenon/pose.hpp>

namespace tenon {

/// A place in the hierarchy.
struct Position {
    std::optional<Id> parent;  ///< Empty for the root level.
    std::optional<Id> before;  ///< The sibling to insert before. Empty for the end.
};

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

    /// Creates an entity from `fields`, in the file's format. Its transform is relative to the parent. It
    /// gets a new id unless one is given.
    [[nodiscard]] Result<Id> create(const Value& fields, const Position& wanted = {},
                                    std::optional<Id> id = {});

    /// Deletes the entities and their descendants. References to them are kept, and read as empty unless the
    /// deletion is undone.
    [[nodiscard]] Result<> destroy(std::span<const Id> entities);

    /// Gives a stored entity the content of `fields`, such as another prefab. It keeps its id, name,
    /// transform and place, and its stored descendants.
    [[nodiscard]] Result<> replace(Id entity, const Value& fields);

    /// Reorders or reparents the entities, and keeps their world transforms.
    [[nodiscard]] Result<> move(std::span<const Id> entities, const Position& wanted);

    /// Returns the error that move() would give, without moving anything.
    [[nodiscard]] static Result<> can_move(const ResolvedScene& scene, std::span<const Id> entities,
                                           std::optional<Id> parent);

    // These two commands give the copies new ids, and redirect references between the copied entities. Other
    // references are unchanged. They return the roots of the copies.
    [[nodiscard]] Result<std::vector<Id>> duplicate(std::span<const Id> entities);
    [[nodiscard]] Result<std::vector<Id>> paste(std::string text, const Position& position = {});

    /// Like paste(), but keeps the ids in the text unless they are taken. Use it to move entities from
    /// another scene.
    [[nodiscard]] Result<std::vector<Id>> take_in(std::string text, const Position& position);

    // Building blocks for other commands.

    [[nodiscard]] const std::shared_ptr<Document>& document() const { return document_; }
    [[nodiscard]] Result<const ResolvedEntity*> find(Id id) const;

    /// Returns a stored entity's fields with former names replaced, so that an edit replaces an old value
    /// instead of hiding it.
    [[nodiscard]] Value stored_fields(Id id) const;

    /// Stores an entity's fields, or removes the entity if they are absent. A new entity's key is `chain`, if
    /// given. resolved() is not updated until sync().
    void store(Id id, Value fields, std::string_view chain = {});
    [[nodiscard]] Result<> sync();

private:
    /// In a prefab, converts a position at the root level to one under the prefab's root.
    [[nodiscard]] Position within_root(Position position) const;
    [[nodiscard]] Result<> refuse_root(std::span<const Id> entities, std::string_view verb) const;

    /// Fails if one of the entities or their descendants has a merge conflict, because deleting it would lose
    /// the other side's work.
    [[nodiscard]] Result<> refuse_conflicted(std::span<const Id> tops) const;
    [[nodiscard]] Result<const ResolvedEntity*> find_with_components(Id id) const;
    [[nodiscard]] const Schema& schema() const { return *resolved_->catalog().schema(); }

    /// Returns the path of the entity's override in its owner's fields. Empty if the entity is not an
    /// instance or a part of one.
    [[nodiscard]] FieldPath override_path(const ResolvedEntity& entity) const;

    /// Returns the fields of the target's owner, with one attribute of the target edited.
    [[nodiscard]] Value with_attribute(const Value& fields, const ResolvedEntity& target,
                                       const FieldEdit& edit) const;

    [[nodiscard]] Result<std::vector<std::string>> make_room(const Position& position, std::size_t count,
                                                             std::span<const Id> leaving = {});
    [[nodiscard]] Value placed(const Value& fields, std::optional<Id> parent, std::string_view order) const;
    [[nodiscard]] Result<std::vector<Id>> insert(const Document& clip, const Position& wanted);

    Transaction* transaction_;
    std::shared_ptr<Document> document_;
    ResolvedScene* resolved_;
    IdSource* ids_;
    std::vector<Id> unsynced_;
    std::vector<Value> new_instances_;  // The prefabs of new instances, to check for cycles.
};

/// Returns the entities that exist and have no ancestor in the list, in hierarchy order.
[[nodiscard]] std::vector<Id> topmost(const ResolvedScene& scene, std::span<const Id> entities);

/// Returns `fields` with each transform field in which `pose` differs from `old` set to its new value.
[[nodiscard]] Value with_pose(const Value& fields, const Pose& old, const Pose& pose);

}  // namespace tenon
