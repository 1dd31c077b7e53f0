// Renders text to images. HarfBuzz shapes the text, and FreeType draws the glyphs.
#pragma once

#include "assets/image.hpp"

#include <memory>

namespace tenon {

struct TextStyle {
    int pixels = 16;      ///< The font size.
    int wrap_width = 0;   ///< A line breaks at the last space within this width.
    float alignment = 0;  ///< Aligns the lines with each other, from 0 (left) to 1 (right).

    auto operator<=>(const TextStyle&) const = default;
};

class Font {
public:
    /// Returns null unless the bytes are a TrueType or OpenType font that has outlines.
    [[nodiscard]] static std::unique_ptr<Font> open(std::string content);

    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font();

    /// Returns a white image with the text in its alpha channel, and margin() pixels on the left and right.
    /// Each line has one direction and one script, which its first letters determine. Text beyond 4,096
    /// pixels is cut off.
    [[nodiscard]] Image draw(std::string_view text, const TextStyle& style);
    [[nodiscard]] static int margin(const TextStyle& style) { return style.pixels / 4; }

private:
    struct Face;

    explicit Font(std::unique_ptr<Face> face);

    std::unique_ptr<Face> face_;
};

}  // namespace tenon
