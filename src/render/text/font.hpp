// Turns text into pictures: HarfBuzz shapes it, and FreeType draws the glyphs.
#pragma once

#include "assets/image.hpp"

#include <memory>

namespace tenon {

struct TextStyle {
    int pixels = 16;      ///< The font's size.
    int wrap_width = 0;   ///< A line breaks at the last space within this.
    float alignment = 0;  ///< Of the lines among themselves, from 0 for left to 1 for right.

    auto operator<=>(const TextStyle&) const = default;
};

class Font {
public:
    /// Null unless the bytes are a TrueType or OpenType font that has outlines.
    [[nodiscard]] static std::unique_ptr<Font> open(std::string content);

    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font();

    /// White, with the letters in its alpha and `margin` pixels to their left and right. A line has one
    /// direction and one script, which its first letters decide. What passes 4,096 pixels is cut off.
    [[nodiscard]] Image draw(std::string_view text, const TextStyle& style);
    [[nodiscard]] static int margin(const TextStyle& style) { return style.pixels / 4; }

private:
    struct Face;

    explicit Font(std::unique_ptr<Face> face);

    std::unique_ptr<Face> face_;
};

}  // namespace tenon
