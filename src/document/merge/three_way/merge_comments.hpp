// The three-way merge of a file's comments. Comments never conflict: if both sides rewrote one, both versions
// are kept.
#pragma once

#include "document/json/comments.hpp"
#include "document/merge/sides.hpp"

namespace tenon {

/// Swapping the sides gives the same result.
[[nodiscard]] Comments merge_comments(const Three<const Comments*>& versions);

}  // namespace tenon
