// A live list or map does not contain what the world could not load: unknown keys, values of the wrong type,
// and references to missing entities. Writing it back as a whole would lose that data.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Returns `stored` with the changes that turned the live value from `before` into `after`. Items that were
/// unchanged or only moved keep their stored form, and so do the unchanged members of a changed item.
[[nodiscard]] Value with_live_changes(const Value& stored, const Value& before, const Value& after,
                                      const TypedDefault& known);

}  // namespace tenon
