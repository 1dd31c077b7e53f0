// Makes an edit again on a value that has changed since. Unlike a merge it always has an answer: the edit
// wins.
#pragma once

#include "document/shape.hpp"

namespace tenon {

/// `current`, changed where `to` differs from `from`.
[[nodiscard]] Value rebased(const Value& current, const Value& from, const Value& to, Shape shape);

}  // namespace tenon
