// Size limits shared by the JSON reader and its callers.
#pragma once

#include <cstddef>

namespace tenon {

/// The maximum nesting depth of arrays and objects.
inline constexpr int max_value_depth = 256;

/// If a string has this much spare capacity, the parser does not need to copy it.
inline constexpr std::size_t json_padding = 64;

}  // namespace tenon
