// Lists the differences between two versions of a file in terms of entities, and reverts individual changes.
#pragma once

#include "document/merge/assignment.hpp"

namespace tenon {

enum class ChangeKind : std::uint8_t { added, removed, moved, changed };

[[nodiscard]] std::string_view name_of(ChangeKind kind);

struct Change {
    ChangeKind kind = ChangeKind::changed;
    std::string text;  ///< "Hall/Crate: RigidBody.mass 5 → 7", "Lamp moved under Hall".
    Target target;
    Value before;
    Value after;
    std::vector<Assignment> reversal;
};

/// Returns the changes to entities, sorted by text. Embedded prefab copies and the spelling of references are
/// ignored.
[[nodiscard]] std::vector<Change> list_changes(const Document& before, const Document& after);

/// Returns the changes to a file's top-level keys, which are all that tenon.json and .meta files have.
[[nodiscard]] std::vector<Change> list_key_changes(const Value& before, const Value& after);

/// Returns the entities of `after` that change when one change is reverted. Reverting an addition also
/// removes the entity's descendants. Reverting a removal also restores the descendants that were removed with
/// it, and any missing ancestors.
[[nodiscard]] Result<IdMap<StoredEntity>> reverted(const Document& before, const Document& after,
                                                   const Change& change);

/// Returns the first few changes on one line, with a count of the rest. Empty if no entity differs.
[[nodiscard]] std::string summarise_changes(const Document& before, const Document& after);

}  // namespace tenon
