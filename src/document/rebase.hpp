// Reapplies an edit to a value that has changed in the meantime. Unlike a merge, this never produces a
// conflict.
#pragma once

#include "document/shape.hpp"

namespace tenon {

/// Applies the edit that turns `from` into `to` to `current`. Where both changed the same value, the edit
/// wins.
[[nodiscard]] Value rebased(const Value& current, const Value& from, const Value& to, Shape shape);

/// Like rebased(), but the changes in `current` win over the edit. An entity or component that has changed is
/// not removed.
[[nodiscard]] Value rebased_where_unchanged(const Value& current, const Value& from, const Value& to,
                                            Shape shape);

}  // namespace tenon
