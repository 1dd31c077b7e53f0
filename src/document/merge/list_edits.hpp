// Finds the stretch of a list that an edit changed. A list is merged as one value, but a conflict in one is
// shown, and can be combined, by those stretches.
#pragma once

#include "document/json/value.hpp"
#include "document/merge/sides.hpp"

#include <span>

namespace tenon {

/// The number of items that are the same at the start and at the end of several lists. They do not overlap.
struct SharedEnds {
    std::size_t leading = 0;
    std::size_t trailing = 0;

    [[nodiscard]] std::span<const Value> between(const Value& list) const {
        return list.items().subspan(leading, list.items().size() - leading - trailing);
    }
};

[[nodiscard]] SharedEnds shared_ends(std::span<const Value> lists);

/// Returns the list with both sides' edits. Where both inserted items at one place, ours come first. Returns
/// an absent value if a side is not a list, or if both changed the same items.
[[nodiscard]] Value combined_list(const Three<Value>& lists);

}  // namespace tenon
