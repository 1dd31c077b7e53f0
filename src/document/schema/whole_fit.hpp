// For values that are refused whole, such as settings and the arguments of a function.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Whether loading `value` as that type would use all of it: fits(), at every depth.
[[nodiscard]] bool fits_whole(const Value& value, const ValueSchema& type);

}  // namespace tenon
