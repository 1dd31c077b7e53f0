// Pictures in memory, read from PNG, JPEG, TGA, WebP, OpenEXR or Radiance HDR and written as PNG.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/image.hpp>
#include <tenon/math.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace tenon {

/// Pixels a side. Every OpenGL 4.1 driver takes a texture this large.
inline constexpr int max_image_size = 16384;

/// Linear light, which may be brighter than white.
struct HdrImage {
    int width = 0;
    int height = 0;
    std::vector<Vec3> pixels;  ///< Row by row, from the top.
    std::vector<float> alpha;  ///< One for each pixel, or none. The colours are premultiplied by it.
};

/// Photo viewers apply a JPEG's EXIF rotation. Modelling programs ignore it, so a model's UVs expect that.
enum class ExifRotation : std::uint8_t { applied, ignored };

/// The extension of the format that the bytes are in, with its dot. Empty if it is not a known one.
[[nodiscard]] std::string_view image_extension_of(std::string_view bytes);

/// Tells the format by the content, and clamps what is brighter than white. `file` is for messages.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes, const std::filesystem::path& file = {},
                                         ExifRotation rotation = ExifRotation::applied);
[[nodiscard]] Result<Image> read_image(const std::filesystem::path& file,
                                       ExifRotation rotation = ExifRotation::applied);

/// Reads any of the formats, and keeps what is brighter than white.
[[nodiscard]] Result<HdrImage> read_hdr_image(const std::filesystem::path& file);

/// Halved until neither side is over `size`.
[[nodiscard]] Image shrunk_to(Image image, int size);

[[nodiscard]] Result<std::string> encode_png(const Image& image);
[[nodiscard]] Result<> write_png(const Image& image, const std::filesystem::path& file);

}  // namespace tenon
