// Makes an edit again on a value that has changed since. Unlike a merge it always has an answer.
#pragma once

#include "document/shape.hpp"

namespace tenon {

/// `current`, changed where `to` differs from `from`. The edit wins over what has changed since.
[[nodiscard]] Value rebased(const Value& current, const Value& from, const Value& to, Shape shape);

/// Likewise, but what has changed since wins. An entity or a component that has changed is not removed.
[[nodiscard]] Value rebased_where_unchanged(const Value& current, const Value& from, const Value& to,
                                            Shape shape);

}  // namespace tenon
