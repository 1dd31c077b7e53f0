// Pictures in memory, read from PNG, JPEG, TGA, WebP, OpenEXR or Radiance HDR and written as PNG.
#pragma once

#include "base/diagnostic.hpp"

#include <tenon/math.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace tenon {

/// Pixels a side. Every OpenGL 4.1 driver takes a texture this large.
inline constexpr int max_image_size = 16384;

/// sRGB, alpha not premultiplied.
struct Pixel {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Pixel&) const = default;
};

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };
enum class TextureFilter : std::uint8_t { linear, nearest };

/// How a texture is read between and beyond its pixels.
struct Sampling {
    TextureWrap across = TextureWrap::repeat;
    TextureWrap down = TextureWrap::repeat;
    TextureFilter filter = TextureFilter::linear;

    bool operator==(const Sampling&) const = default;
};

struct Image {
    Image() = default;
    Image(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(index(0, rows), fill) {}

    bool operator==(const Image&) const = default;

    /// From the top left corner.
    [[nodiscard]] Pixel& at(int x, int y) { return pixels[index(x, y)]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[index(x, y)]; }

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  ///< Row by row, from the top.
    Sampling sampling;          ///< From its import settings.
    bool is_rotated = false;    ///< Whether it was turned upright, as its file's EXIF data asked.

    /// Whether its file holds linear values, as OpenEXR does. The pixels are their sRGB encoding, so they
    /// must be decoded also where they are data.
    bool was_linear = false;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width)) + static_cast<std::size_t>(x);
    }
};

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
