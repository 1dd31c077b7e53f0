// The three-way merge of a file's comments. They never conflict: where both sides rewrote one, both stay.
#pragma once

#include "document/json/comments.hpp"
#include "document/merge/sides.hpp"

namespace tenon {

/// The result is the same with the sides swapped.
[[nodiscard]] Comments merge_comments(const Three<const Comments*>& versions);

}  // namespace tenon
