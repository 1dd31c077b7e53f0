// The commands that add, remove and move the entities of one document. After an error, the caller must undo
// the transaction.
#pragma once

#include "authoring/edits/scene_edit.hpp"

namespace tenon {

/// A place in the hierarchy.
struct Position {
    std::optional<Id> parent;  ///< Empty for the root level.
    std::optional<Id> before;  ///< The sibling to insert before. Empty for the end.
};

class HierarchyEdit {
public:
    explicit HierarchyEdit(SceneEdit& edit) : edit_(&edit) {}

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

    // Building blocks for other commands.

    /// In a prefab, converts a position at the root level to one under the prefab's root.
    [[nodiscard]] Position within_root(Position position) const;

    /// Fails if one of the entities is a prefab's root. `verb` is for the message, such as "deleted".
    [[nodiscard]] Result<> refuse_root(std::span<const Id> entities, std::string_view verb) const;

    /// Returns order keys for `count` entities at the position, and ignores the siblings in `leaving`. It may
    /// give other siblings new keys.
    [[nodiscard]] Result<std::vector<std::string>> make_room(const Position& position, std::size_t count,
                                                             std::span<const Id> leaving = {});

    /// Returns `fields` with that parent and order key.
    [[nodiscard]] Value placed(const Value& fields, std::optional<Id> parent, std::string_view order) const;

private:
    [[nodiscard]] const ResolvedScene& scene() const { return edit_->resolved(); }

    /// Fails if one of the entities or their descendants has a merge conflict, because deleting it would lose
    /// the other side's work.
    [[nodiscard]] Result<> refuse_conflicted(std::span<const Id> tops) const;

    SceneEdit* edit_;
};

/// Returns the entities that exist and have no ancestor in the list, in hierarchy order.
[[nodiscard]] std::vector<Id> topmost(const ResolvedScene& scene, std::span<const Id> entities);

}  // namespace tenon
