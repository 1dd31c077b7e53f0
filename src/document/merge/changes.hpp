// What differs between two versions of a file, in the words of the scene, and how to take each change back.
#pragma once

#include "document/merge/assignment.hpp"

namespace tenon {

enum class ChangeKind : std::uint8_t { added, removed, moved, changed };

[[nodiscard]] std::string_view name_of(ChangeKind kind);

struct Change {
    ChangeKind kind = ChangeKind::changed;
    std::string text;  ///< "Crate 1: RigidBody.mass 5 → 7", "Lamp moved under Hall".
    Target target;
    Value before;
    Value after;
    std::vector<Assignment> reversal;
};

/// Of the entities, sorted by text. Embedded copies and the spelling of references make no change.
[[nodiscard]] std::vector<Change> list_changes(const Document& before, const Document& after);

/// Of a file's own keys: all that tenon.json or a .meta file has.
[[nodiscard]] std::vector<Change> list_key_changes(const Value& before, const Value& after);

/// The entities of `after` as they are with that one change taken back. What was added takes all below it
/// along; what was removed returns with all that went with it, and with the ancestors that it needs.
[[nodiscard]] Result<IdMap<StoredEntity>> reverted(const Document& before, const Document& after,
                                                   const Change& change);

/// The first several changes on one line, and a count of the rest. Empty if no entity differs.
[[nodiscard]] std::string summarise_changes(const Document& before, const Document& after);

}  // namespace tenon
