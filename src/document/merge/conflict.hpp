// A merge conflict, as it is stored in the file. It is a member of `conflicts` in one of the entities
// involved. Resolving it is therefore an ordinary edit, which is undone, journalled and merged like any
// other.
#pragma once

#include "document/merge/assignment.hpp"
#include "document/merge/sides.hpp"

namespace tenon {

struct Dispute {
    Target target;
    Three<Value> values;
};

/// The `type` of a conflict about the order of components. Its values are only lists of component names.
inline constexpr std::string_view order_conflict = "order";

/// The `type` of a conflict between two different assets.
inline constexpr std::string_view identity_conflict = "identity";

struct Conflict {
    std::string
        type;  ///< "value", "order", "placement", "deletion", "addition", "loop", "prefab" or "identity".
    std::string about;              ///< The description that the user sees.
    std::vector<Dispute> disputes;  ///< These are all resolved together.
    std::optional<Id> holder;       ///< The entity that stores it. Empty if it is in the top-level keys.
    std::string key;                ///< The short name that the user types. Empty until it is recorded.
};

/// Returns a short name for a conflict, which is a hash of its content.
[[nodiscard]] std::string conflict_key(std::string_view content);

/// Returns the holder's fields, or the file's top-level keys, with the conflict recorded in them. Sets
/// `conflict.key`.
[[nodiscard]] Value with_conflict(const Value& fields, Conflict& conflict);

/// Returns the conflicts stored in one entity's fields, or in a file's top-level keys.
[[nodiscard]] std::vector<Conflict> conflicts_in(const Value& fields, std::optional<Id> holder);

/// Returns all of a document's conflicts: first the top-level ones, then the others in order of entity id.
[[nodiscard]] std::vector<Conflict> conflicts_in(const Document& document);

/// Returns the entities that change when that side is taken, with their new values.
[[nodiscard]] IdMap<StoredEntity> take_side(const Document& document, const Conflict& conflict, Side side);

/// Returns the file's top-level keys after taking that side. Use it for a conflict that has no holder.
[[nodiscard]] Value take_side(const Value& file, const Conflict& conflict, Side side);

/// Fails if the stored entity is part of a conflict. Storing the entity in another form would invalidate the
/// conflict's paths.
[[nodiscard]] Result<> check_undisputed(const Document& document, Id entity);

/// Returns the message that `tenon check` and the Console show for an unresolved conflict.
[[nodiscard]] std::string unresolved_message(const Conflict& conflict);

}  // namespace tenon
