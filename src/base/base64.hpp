// Base64, for binary data in text files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tenon {

[[nodiscard]] std::string to_base64(std::string_view bytes);
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace tenon
