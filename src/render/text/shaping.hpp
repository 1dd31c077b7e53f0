// Turns a paragraph into graphemes with glyphs. Pango supplies Unicode's rules for directions, writing
// systems and breaks.
#pragma once

#include "render/text/font.hpp"

#include <tenon/text_layout.hpp>

namespace tenon {

/// Its lengths are subpixels.
struct ShapedGrapheme {
    std::size_t begin = 0;  ///< Bytes.
    std::size_t end = 0;
    std::size_t run = 0;
    Font* font = nullptr;
    std::vector<ShapedGlyph> glyphs{};  ///< Their offsets are from the grapheme's left side.
    int advance = 0;
    /// Its level in the bidirectional algorithm. An odd one runs from right to left.
    std::uint8_t level = 0;
    bool may_begin_line = false;
    bool is_space = false;
    bool starts_word = false;
};

/// The runs of a text, joined and made valid.
struct JoinedText {
    explicit JoinedText(const StyledText& text);

    [[nodiscard]] std::size_t run_at(std::size_t byte) const;

    std::string bytes;
    std::vector<std::size_t> run_ends;
    std::vector<GlyphStyle> styles;
    std::vector<bool> are_icons;
    bool right_to_left = false;
};

/// `paragraph` is a part of `text.bytes` without line feeds, and `fonts` is not empty.
[[nodiscard]] std::vector<ShapedGrapheme> shape_paragraph(const JoinedText& text, std::string_view paragraph,
                                                          std::span<const std::shared_ptr<Font>> fonts);

}  // namespace tenon
