// Images in memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tenon {

/// An 8-bit sRGB colour. Alpha is not premultiplied.
struct Pixel {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Pixel&) const = default;
};

/// How a texture is sampled outside its edges.
enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

/// How a texture is sampled between its pixels.
enum class TextureFilter : std::uint8_t { linear, nearest };

/// How a texture is sampled: its horizontal and vertical wrap modes, and its filter.
struct Sampling {
    TextureWrap across = TextureWrap::repeat;
    TextureWrap down = TextureWrap::repeat;
    TextureFilter filter = TextureFilter::linear;

    bool operator==(const Sampling&) const = default;
};

/// An image with 8 bits per channel.
struct Image {
    Image() = default;
    Image(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(index(0, rows), fill) {}

    bool operator==(const Image&) const = default;

    /// Returns the pixel at (x, y), counted from the top left corner.
    [[nodiscard]] Pixel& at(int x, int y) { return pixels[index(x, y)]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[index(x, y)]; }

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  ///< Row by row, from the top.
    Sampling sampling;          ///< Comes from the image's import settings.
    bool is_rotated = false;    ///< Whether the image was rotated upright according to its file's EXIF data.

    /// Whether the file holds linear values, as OpenEXR does. The pixels are then the sRGB encoding of those
    /// values, so they must be decoded even if they are used as data instead of colours.
    bool was_linear = false;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width)) + static_cast<std::size_t>(x);
    }
};

}  // namespace tenon
