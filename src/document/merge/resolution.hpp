// The ways to resolve a conflict.
#pragma once

#include "document/merge/conflict.hpp"

namespace tenon {

enum class Resolution : std::uint8_t {
    ours,
    theirs,
    current,   ///< Keeps the current value, such as one typed since the merge.
    combined,  ///< For a vector or a list that was changed in different places: takes both changes.
};

[[nodiscard]] constexpr Resolution resolution_for(Side side) {
    return side == Side::ours ? Resolution::ours : Resolution::theirs;
}

[[nodiscard]] bool can_combine(const Conflict& conflict);

struct ResolvedConflicts {
    Document document;
    IdMap<StoredEntity> changes;  ///< The entities that changed, with their new values.
};

/// Resolves the conflicts. Fails if the result would have a cycle of parents, or if a conflict cannot be
/// combined.
[[nodiscard]] Result<ResolvedConflicts> resolve(const Document& document, std::span<const Conflict> conflicts,
                                                Resolution resolution);

/// Removes the conflict, and sets all of its values back to the base version's.
void restore_base(Document& document, Conflict conflict);

}  // namespace tenon
