// Reads images from PNG, JPEG, TGA, WebP, OpenEXR or Radiance HDR, and writes them as PNG.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/image.hpp>
#include <tenon/math.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace tenon {

/// The largest width or height, in pixels. Every OpenGL 4.1 driver supports textures of this size.
inline constexpr int max_image_size = 16384;

/// An image in linear colour, whose values may be brighter than white.
struct HdrImage {
    int width = 0;
    int height = 0;
    std::vector<Vec3> pixels;  ///< Row by row, from the top.
    std::vector<float> alpha;  ///< One value for each pixel, or empty. The colours are premultiplied by it.
};

/// Photo viewers apply a JPEG's EXIF rotation. Modelling programs ignore it, so a model's UVs expect the
/// unrotated image.
enum class ExifRotation : std::uint8_t { applied, ignored };

/// Detects the image format, and returns its extension with the dot. Returns "" for an unknown format.
[[nodiscard]] std::string_view image_extension_of(std::string_view bytes);

/// Detects the format from the content, and clamps values that are brighter than white. `file` is used only
/// in messages.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes, const std::filesystem::path& file = {},
                                         ExifRotation rotation = ExifRotation::applied);
[[nodiscard]] Result<Image> read_image(const std::filesystem::path& file,
                                       ExifRotation rotation = ExifRotation::applied);

/// Reads any supported format, and keeps values that are brighter than white.
[[nodiscard]] Result<HdrImage> read_hdr_image(const std::filesystem::path& file);

/// Halves the image until neither its width nor its height is over `size`.
[[nodiscard]] Image shrunk_to(Image image, int size);

[[nodiscard]] Result<std::string> encode_png(const Image& image);
[[nodiscard]] Result<> write_png(const Image& image, const std::filesystem::path& file);

}  // namespace tenon
