// A running world holds a list or a map without what it could not load: unknown keys, values of the wrong
// type, and references to missing entities. Writing it back whole would lose those.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// `stored`, changed as code changed the live value from `before` to `after`. Items that the code left alone
/// or only moved stay as they are stored, and so do the untouched members of an item that it changed.
[[nodiscard]] Value with_live_changes(const Value& stored, const Value& before, const Value& after,
                                      const TypedDefault& known);

}  // namespace tenon
