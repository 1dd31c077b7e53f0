// The ways to resolve a conflict.
#pragma once

#include "document/merge/conflict.hpp"

namespace tenon {

enum class Resolution : std::uint8_t {
    ours,
    theirs,
    current,   ///< Whatever is there now, such as a value typed since the merge.
    combined,  ///< For a vector that the sides changed on different axes: each side's axes.
};

[[nodiscard]] constexpr Resolution resolution_for(Side side) {
    return side == Side::ours ? Resolution::ours : Resolution::theirs;
}

[[nodiscard]] bool can_combine(const Conflict& conflict);

struct ResolvedConflicts {
    Document document;
    IdMap<StoredEntity> changes;  ///< The entities that were changed, as they are now.
};

/// Fails if the result would have a parent loop, or if a conflict cannot be combined.
[[nodiscard]] Result<ResolvedConflicts> resolve(const Document& document, std::span<const Conflict> conflicts,
                                                Resolution resolution);

/// Removes the conflict, and gives all that it disputes the value that the base had.
void restore_base(Document& document, Conflict conflict);

}  // namespace tenon
