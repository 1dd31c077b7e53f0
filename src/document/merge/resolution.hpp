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

/// Resolves the conflicts in the document. If that would leave a parent loop, or one cannot be combined, it
/// fails and changes nothing. Returns the entities that it changed, as they are now.
[[nodiscard]] Result<IdMap<StoredEntity>> resolve(Document& document, std::span<const Conflict> conflicts,
                                                  Resolution resolution);

}  // namespace tenon
