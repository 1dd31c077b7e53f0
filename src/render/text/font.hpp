// One font file. HarfBuzz shapes its text, and FreeType draws its glyphs.
#pragma once

#include "assets/image.hpp"

#include <memory>

namespace tenon {

/// Both libraries measure in this fraction of a pixel.
inline constexpr int subpixels = 64;

struct GlyphStyle {
    int pixels = 16;  ///< The font size.
    bool bold = false;
    bool italic = false;

    bool operator==(const GlyphStyle&) const = default;
};

/// Its lengths are subpixels.
struct ShapedGlyph {
    unsigned index = 0;
    std::size_t cluster = 0;  ///< The first of the characters that it stands for.
    int advance = 0;
    glm::ivec2 offset{0};
};

/// A stretch of a paragraph that has one writing system and one direction.
struct TextItem {
    std::u32string_view paragraph;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::uint32_t script = 0;  ///< An ISO 15924 tag.
    bool right_to_left = false;
};

class Font {
public:
    struct Metrics {
        int ascent = 0;
        int descent = 0;
    };

    /// Returns null unless the bytes are a TrueType or OpenType font that has outlines.
    [[nodiscard]] static std::shared_ptr<Font> open(std::string content);

    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font();

    [[nodiscard]] bool has(char32_t character) const;

    /// Returns whole pixels.
    [[nodiscard]] Metrics metrics(int pixels);

    /// Returns the glyphs from left to right.
    [[nodiscard]] std::vector<ShapedGlyph> shape(const TextItem& item, const GlyphStyle& style);

    /// Adds a glyph to the image's alpha channel, grown by `outline`. Both that and `origin` are subpixels.
    void draw(unsigned glyph, const GlyphStyle& style, int outline, glm::ivec2 origin, Image& image);

private:
    struct Face;

    explicit Font(std::unique_ptr<Face> face);
    void set_size(int pixels);

    std::unique_ptr<Face> face_;
    int pixels_ = 0;
};

}  // namespace tenon
