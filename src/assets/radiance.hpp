// Reads Radiance HDR images, whose pixels are three mantissas and an exponent that they share.
#pragma once

#include "assets/image.hpp"

namespace tenon {

[[nodiscard]] bool is_radiance(std::string_view bytes);

/// `file` is for messages.
[[nodiscard]] Result<HdrImage> decode_radiance(std::string_view bytes, const std::filesystem::path& file);

}  // namespace tenon
