// Converts between the little that a file stores for an attribute and the complete value that it loads as.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Returns the minimum that a file must store for a new value of that type. A struct is empty, so that its
/// attributes follow the code's defaults until they are set.
[[nodiscard]] Value minimal_value(const ValueSchema& type);

/// Returns the value that an attribute has after `value` is loaded over its default. The result is complete
/// and has no values of the wrong type. Members that match no attribute are kept, so that the result can be
/// edited and written back. A quaternion is returned as three angles.
[[nodiscard]] Value effective_value(const Value& value, const ValueSchema& type, const Value& default_value);

}  // namespace tenon
