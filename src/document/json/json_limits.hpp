// The sizes that the JSON reader and its callers agree on.
#pragma once

#include <cstddef>

namespace tenon {

/// How deep arrays and objects may be nested.
inline constexpr int max_value_depth = 256;

/// The spare capacity that saves the parser from copying a text.
inline constexpr std::size_t json_padding = 64;

}  // namespace tenon
