// Laying out styled text, for a user interface that must measure it or place a caret in it. To only draw
// plain text, use OverlayCanvas. All lengths are pixels.
//
// A paragraph can mix directions and writing systems. Lines break by the rules of Unicode.
#pragma once

#include <tenon/overlay.hpp>

#include <span>
#include <vector>

namespace tenon {

/// A part of a text that has one style.
struct TextRun {
    std::string_view text;  ///< UTF-8. It is never read as markup.
    float size = 16;        ///< The font size.
    bool bold = false;
    bool italic = false;
    bool is_icon = false;  ///< Leaves an empty square for each character, in which you can draw an image.
};

/// A text to lay out. It only refers to its parts.
struct StyledText {
    std::span<const TextRun> runs;
    const AssetRef* font = nullptr;  ///< Null or empty for the built-in font.
    /// A character is taken from the first font that has it. The two built-in fonts are tried last.
    std::span<const FontRef> fallback_fonts{};
    float wrap_width = 0;  ///< At 0, lines break only at line feeds. A single word may be wider than this.
    float alignment = 0;   ///< Aligns the lines with each other, from 0 (left) to 1 (right).
    float outline = 0;     ///< The width of an outline around the letters.
    bool right_to_left = false;  ///< The direction of a paragraph that has no letters.
};

/// What a reader sees as one character, such as a letter with its accents.
struct Grapheme {
    std::size_t begin = 0;  ///< Its first byte, counted through all runs.
    std::size_t end = 0;
    std::size_t run = 0;
    PixelRect rect{};  ///< As high as its line.
    float baseline = 0;
    bool right_to_left = false;
    bool starts_word = false;
};

/// Some letters of one run, or their outlines. The image is white, with the shapes in its alpha channel.
struct TextImage {
    std::size_t run = 0;
    bool is_outline = false;
    PixelRect rect;
    std::shared_ptr<const Image> image;
};

/// A text that has been laid out. Positions are from its top left corner.
class TextBlock {
public:
    [[nodiscard]] virtual Vec2 size() const = 0;
    /// Returns the graphemes in the order of the text, without line feeds.
    [[nodiscard]] virtual std::span<const Grapheme> graphemes() const = 0;
    /// Returns the images that overlap `visible`, in the order in which to draw them. Only those are
    /// rendered, so a long text costs no more than its visible part.
    [[nodiscard]] virtual std::vector<TextImage> images(const PixelRect& visible) const = 0;

protected:
    ~TextBlock() = default;
};

/// Get this from `world().service<TextLayout>()`.
class TextLayout {
public:
    /// The result is cached while it is in use, so you can call this in each frame.
    [[nodiscard]] virtual std::shared_ptr<const TextBlock> lay_out(const StyledText& text) = 0;

protected:
    ~TextLayout() = default;
};

}  // namespace tenon
