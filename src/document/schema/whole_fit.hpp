// Validates values that are accepted or rejected as a whole, such as settings and function arguments.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Returns whether loading `value` as that type would use all of it. This is a recursive fits().
[[nodiscard]] bool fits_whole(const Value& value, const ValueSchema& type);

}  // namespace tenon
