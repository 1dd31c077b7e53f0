// A decoder for each image format. `file` is only for messages.
//
// Pixels keep the values that the file stores. Gamma chunks and colour profiles are ignored, as glTF requires
// and as normal maps and other data need.
#pragma once

#include "assets/image.hpp"

namespace tenon {

[[nodiscard]] Result<Image> decode_png(std::string_view bytes, const std::filesystem::path& file);
[[nodiscard]] Result<Image> decode_jpeg(std::string_view bytes, const std::filesystem::path& file,
                                        ExifRotation rotation);
[[nodiscard]] Result<Image> decode_webp(std::string_view bytes, const std::filesystem::path& file);

/// TGA has no signature, so this only checks whether the header is plausible. Try the other formats first.
[[nodiscard]] bool is_tga(std::string_view bytes);
[[nodiscard]] Result<Image> decode_tga(std::string_view bytes, const std::filesystem::path& file);

[[nodiscard]] bool is_radiance(std::string_view bytes);
[[nodiscard]] Result<HdrImage> decode_radiance(std::string_view bytes, const std::filesystem::path& file);
[[nodiscard]] Result<HdrImage> decode_exr(std::string_view bytes, const std::filesystem::path& file);

[[nodiscard]] std::unexpected<Diagnostic> damaged_image(std::string_view cause,
                                                        const std::filesystem::path& file);
[[nodiscard]] Result<> check_image_size(std::int64_t width, std::int64_t height,
                                        const std::filesystem::path& file);

/// Returns an image of this size, or the error from check_image_size().
[[nodiscard]] Result<Image> blank_image(std::int64_t width, std::int64_t height,
                                        const std::filesystem::path& file);

}  // namespace tenon
