#pragma once

#include <string_view>

namespace tenon {

/// Returns the version, such as "0.2.0".
[[nodiscard]] std::string_view engine_version();

}  // namespace tenon
