// Breaks shaped text into lines, and renders it.
#pragma once

#include "render/text/shaping.hpp"

namespace tenon {

class ShapedBlock final : public TextBlock {
public:
    /// Without fonts or runs, the block is empty.
    ShapedBlock(const StyledText& text, std::vector<std::shared_ptr<Font>> fonts);

    [[nodiscard]] Vec2 size() const override { return size_; }
    [[nodiscard]] std::span<const Grapheme> graphemes() const override { return graphemes_; }
    [[nodiscard]] std::vector<TextImage> images(const PixelRect& visible) const override;

private:
    struct Line {
        std::size_t begin = 0;  // Graphemes.
        std::size_t end = 0;
        int width = 0;  // Subpixels.
    };

    /// The graphemes of one run that are rendered into one image.
    struct Tile {
        std::size_t run = 0;
        std::vector<std::size_t> graphemes{};
        PixelRect rect{};
        std::shared_ptr<const Image> letters{};  // Null until it is visible.
        std::shared_ptr<const Image> outlines{};
    };

    [[nodiscard]] std::vector<Line> break_lines(std::size_t first, int width) const;
    void place(const Line& line, std::size_t run, int indent);
    [[nodiscard]] std::vector<Tile> split_into_tiles() const;
    [[nodiscard]] std::shared_ptr<const Image> render(const Tile& tile, float outline) const;

    std::vector<std::shared_ptr<Font>> fonts_;
    std::vector<GlyphStyle> styles_;
    float outline_;
    std::vector<ShapedGrapheme> shaped_;
    std::vector<Grapheme> graphemes_;
    Vec2 size_{0};
    mutable std::optional<std::vector<Tile>> tiles_;
};

}  // namespace tenon
