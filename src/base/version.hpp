#pragma once

#include <string_view>

namespace tenon {

/// Such as "0.2.0".
[[nodiscard]] std::string_view engine_version();

}  // namespace tenon
