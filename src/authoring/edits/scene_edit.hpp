// The commands that edit one document, within a transaction. They take resolved ids, so they work on the
// parts of an instance too, where they record overrides. After an error, undo the transaction.
#pragma once

#include "authoring/edits/field_edit.hpp"
#include "document/resolve/resolved_scene.hpp"
#include "document/transaction.hpp"

#include <tenon/pose.hpp>

namespace tenon {

/// A place in the hierarchy.
struct Position {
    std::optional<Id> parent;  ///< None for the top.
    std::optional<Id> before;  ///< A child of the parent; none for the end.
};

class SceneEdit {
public:
    /// `resolved` must be that of `document`, with a schema. It is kept up to date.
    SceneEdit(Transaction& transaction, std::shared_ptr<Document> document, ResolvedScene& resolved,
              IdSource& ids)
        : transaction_(&transaction), document_(std::move(document)), resolved_(&resolved), ids_(&ids) {}

    [[nodiscard]] const ResolvedScene& resolved() const { return *resolved_; }

    /// Sets a name, the active flag, a transform field or an attribute; see field_edit.hpp. An absent value
    /// resets it: to the prefab's in an instance, and otherwise to the default. That also drops an unclaimed
    /// one.
    [[nodiscard]] Result<> set(Id entity, FieldPath path, Value value);

    /// The type need not be registered.
    [[nodiscard]] Result<> add_component(Id entity, std::string_view type,
                                         const Value& values = Value::object());
    [[nodiscard]] Result<> remove_component(Id entity, std::string_view type);
    [[nodiscard]] Result<> move_component(Id entity, std::string_view type, std::size_t index);

    /// For a stored entity that has no kind yet.
    [[nodiscard]] Result<> set_kind(Id entity, std::string_view type);

    /// `fields` is as in a file. Its transform is relative to the parent. The id is new unless one is given.
    [[nodiscard]] Result<Id> create(const Value& fields, const Position& wanted = {},
                                    std::optional<Id> id = {});

    /// With all below them. References to them stay, and read as empty until an undo.
    [[nodiscard]] Result<> destroy(std::span<const Id> entities);

    /// Reorders or reparents, and keeps each pose in the world.
    [[nodiscard]] Result<> move(std::span<const Id> entities, const Position& wanted);

    /// Why move() would refuse, without moving anything.
    [[nodiscard]] static Result<> can_move(const ResolvedScene& scene, std::span<const Id> entities,
                                           std::optional<Id> parent);

    // These give new ids, redirect references within what is copied and leave the others alone. They return
    // the new tops.
    [[nodiscard]] Result<std::vector<Id>> duplicate(std::span<const Id> entities);
    [[nodiscard]] Result<std::vector<Id>> paste(std::string text, const Position& position = {});

    /// As paste, with the ids that the text has: for entities that come from another scene.
    [[nodiscard]] Result<std::vector<Id>> take_in(std::string text, const Position& position);

    // What further commands are built from.

    [[nodiscard]] const std::shared_ptr<Document>& document() const { return document_; }
    [[nodiscard]] Result<const ResolvedEntity*> find(Id id) const;

    /// A stored entity's fields under today's names, so that an edit replaces a value rather than hides it.
    [[nodiscard]] Value stored_fields(Id id) const;

    /// Absent fields remove the entity. A new one is spelled as `chain`, if that is given. resolved() lags
    /// behind until sync().
    void store(Id id, Value fields, std::string_view chain = {});
    [[nodiscard]] Result<> sync();

private:
    /// In a prefab, the top of the hierarchy is under its root.
    [[nodiscard]] Position within_root(Position position) const;
    [[nodiscard]] Result<> spare_root(std::span<const Id> entities, std::string_view verb) const;

    /// Fails if a merge conflict is recorded in one of them or below, as the other side's work would go with
    /// it.
    [[nodiscard]] Result<> spare_conflicts(std::span<const Id> tops) const;
    [[nodiscard]] Result<const ResolvedEntity*> find_with_components(Id id) const;
    [[nodiscard]] const Schema& schema() const { return *resolved_->catalog().schema(); }

    /// The path of the entity's override within its owner's fields. Empty if it is no instance or part of
    /// one.
    [[nodiscard]] FieldPath override_path(const ResolvedEntity& entity) const;

    /// The fields of the target's owner, with an attribute of the target edited.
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
    std::vector<Value> new_instances_;  // their prefabs, each of which might contain this one
};

/// Those of the entities that exist and have no ancestor among them, in the order of the hierarchy.
[[nodiscard]] std::vector<Id> topmost(const ResolvedScene& scene, std::span<const Id> entities);

/// `fields` with those transform fields set in which `pose` differs from `old`.
[[nodiscard]] Value with_pose(const Value& fields, const Pose& old, const Pose& pose);

}  // namespace tenon
