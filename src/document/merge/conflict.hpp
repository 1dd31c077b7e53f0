// What a merge could not decide, as the file keeps it. A conflict is a member of `conflicts` in an entity
// that it concerns, so resolving it is an edit like any other: undone, journalled and merged as such.
#pragma once

#include "document/merge/assignment.hpp"
#include "document/merge/sides.hpp"

namespace tenon {

struct Dispute {
    Target target;
    Three<Value> values;
};

/// The `type` of a conflict whose values are only lists of components, in the order that each side gave them.
inline constexpr std::string_view order_conflict = "order";

/// The `type` of a conflict between two different assets.
inline constexpr std::string_view identity_conflict = "identity";

struct Conflict {
    std::string
        type;  ///< "value", "order", "placement", "deletion", "addition", "loop", "prefab" or "identity".
    std::string about;              ///< In plain words.
    std::vector<Dispute> disputes;  ///< One choice settles them all.
    std::optional<Id> holder;       ///< None if it is among the file's own keys.
    std::string key;                ///< By which a person names it. Empty until it is recorded.
};

/// A short name for the conflict with that content.
[[nodiscard]] std::string conflict_key(std::string_view content);

/// The holder's fields, or the file's keys, with the conflict in them. Gives it its key.
[[nodiscard]] Value with_conflict(const Value& fields, Conflict& conflict);

/// Those that the fields of one entity, or the keys of a file, hold.
[[nodiscard]] std::vector<Conflict> conflicts_in(const Value& fields, std::optional<Id> holder);

/// The file's own first, and then in the order of their holders' ids.
[[nodiscard]] std::vector<Conflict> conflicts_in(const Document& document);

/// The entities as they are once that side is taken.
[[nodiscard]] IdMap<StoredEntity> take_side(const Document& document, const Conflict& conflict, Side side);

/// The file's keys once that side is taken. For a conflict that has no holder.
[[nodiscard]] Value take_side(const Value& file, const Conflict& conflict, Side side);

/// Fails if that stored entity is party to a conflict, which would lose its places if it were stored another
/// way.
[[nodiscard]] Result<> check_undisputed(const Document& document, Id entity);

/// For `check` and the console.
[[nodiscard]] std::string unresolved_message(const Conflict& conflict);

}  // namespace tenon
