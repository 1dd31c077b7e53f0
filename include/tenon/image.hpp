// A picture in memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tenon {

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

}  // namespace tenon
