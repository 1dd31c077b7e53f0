#include "render/text/shaped_block.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace tenon {
namespace {

constexpr int widest_line = 65'536 * subpixels;
constexpr float tile_side = 2048;
constexpr float largest_image = 4096;
/// A text with more tiles than this keeps only the images that are visible.
constexpr std::size_t most_kept_tiles = 8;

float in_pixels(int length) {
    return static_cast<float>(length) / subpixels;
}

/// Returns the indices of a line's graphemes from left to right, by rule L2 of the bidirectional algorithm.
std::vector<std::size_t> visual_order(std::span<const ShapedGrapheme> line) {
    std::vector order{std::from_range, std::views::iota(0UZ, line.size())};
    for (int level = line.empty() ? 0 : std::ranges::max(std::views::transform(line, &ShapedGrapheme::level));
         level > 0; --level) {
        const auto is_inside = [&](std::size_t index) {
            return std::cmp_greater_equal(line[index].level, level);
        };
        for (auto first = order.begin(); first != order.end();) {
            first = std::ranges::find_if(first, order.end(), is_inside);
            const auto last = std::ranges::find_if_not(first, order.end(), is_inside);
            std::reverse(std::exchange(first, last), last);
        }
    }
    return order;
}

}  // namespace

ShapedBlock::ShapedBlock(const StyledText& text, std::vector<std::shared_ptr<Font>> fonts)
    : fonts_(std::move(fonts)), outline_(text.outline > 0 ? std::min(text.outline, 100.0F) : 0) {
    if (fonts_.empty() || text.runs.empty()) {
        return;
    }
    const JoinedText joined{text};
    styles_ = joined.styles;
    const int wrap_width = text.wrap_width > 0
                               ? static_cast<int>(std::min<float>(text.wrap_width * subpixels, widest_line))
                               : widest_line;
    std::vector<Line> lines;
    for (std::string_view rest = joined.bytes;;) {
        const std::string_view paragraph = rest.substr(0, rest.find('\n'));
        const std::size_t first = shaped_.size();
        shaped_.append_range(std::views::as_rvalue(
            shape_paragraph(joined, paragraph.substr(0, paragraph.find_last_not_of('\r') + 1), fonts_)));
        lines.append_range(break_lines(first, wrap_width));
        if (paragraph.size() == rest.size()) {
            break;
        }
        rest.remove_prefix(paragraph.size() + 1);
    }

    const int widest = std::ranges::max(std::views::transform(lines, &Line::width));
    const float alignment = text.alignment > 0 ? std::min(text.alignment, 1.0F) : 0;
    graphemes_.resize(shaped_.size());
    for (const Line& line : lines) {
        place(line, line.begin < shaped_.size() ? shaped_[line.begin].run : 0,
              static_cast<int>(static_cast<float>(widest - line.width) * alignment));
    }
    size_.x = std::floor(in_pixels(widest)) + 1;
}

/// Breaks the graphemes from `first` to the end. The spaces at a break take no room.
std::vector<ShapedBlock::Line> ShapedBlock::break_lines(std::size_t first, int width) const {
    std::vector<Line> lines{{.begin = first, .end = first}};
    int spaces = 0;
    const auto words =
        std::views::chunk_by(std::span{shaped_}.subspan(first),
                             [](const auto&, const ShapedGrapheme& next) { return !next.may_begin_line; });
    for (const auto word : auto{words}) {
        int letters = 0;
        int after = 0;
        for (const ShapedGrapheme& each : word) {
            after = std::min(after + each.advance, widest_line);
            letters = std::min(letters + (each.is_space ? 0 : std::exchange(after, 0)), widest_line);
        }
        if (Line& line = lines.back(); line.width > 0 && line.width + spaces + letters > width) {
            lines.push_back({.begin = line.end, .end = line.end});
            spaces = 0;
        }
        lines.back().width += std::exchange(spaces, after) + letters;
        lines.back().end += word.size();
    }
    lines.back().width += spaces;
    return lines;
}

void ShapedBlock::place(const Line& line, std::size_t run, int indent) {
    const std::span<const ShapedGrapheme> shaped =
        std::span{shaped_}.subspan(line.begin, line.end - line.begin);
    int pixels = styles_[run].pixels;
    std::int64_t whole = 0;
    for (const ShapedGrapheme& each : shaped) {
        pixels = std::max(pixels, styles_[each.run].pixels);
        whole += each.advance;
    }
    const auto [ascent, descent] = fonts_.front()->metrics(pixels);
    // From right to left, the spaces at the break are on the left.
    auto x = static_cast<float>(indent -
                                (!shaped.empty() && shaped.back().level % 2 == 1 ? whole - line.width : 0)) /
             subpixels;
    for (const std::size_t index : visual_order(shaped)) {
        const ShapedGrapheme& each = shaped[index];
        graphemes_[line.begin + index] = {
            .begin = each.begin,
            .end = each.end,
            .run = each.run,
            .rect = {{x, size_.y}, Vec2(in_pixels(each.advance), ascent + descent)},
            .baseline = size_.y + static_cast<float>(ascent),
            .right_to_left = each.level % 2 == 1,
            .starts_word = each.starts_word};
        x += in_pixels(each.advance);
    }
    size_.y += static_cast<float>(ascent + descent);
}

std::vector<TextImage> ShapedBlock::images(const PixelRect& visible) const {
    if (!tiles_) {
        tiles_ = split_into_tiles();
    }
    std::vector<TextImage> outlines;
    std::vector<TextImage> letters;
    for (Tile& tile : *tiles_) {
        if (const Vec2 overlap = tile.rect.within(visible).size; overlap.x * overlap.y > 0) {
            if (!tile.letters) {
                tile.letters = render(tile, 0);
                tile.outlines = outline_ > 0 ? render(tile, outline_) : nullptr;
            }
            letters.push_back({tile.run, false, tile.rect, tile.letters});
            if (tile.outlines) {
                outlines.push_back({tile.run, true, tile.rect, tile.outlines});
            }
        } else if (tiles_->size() > most_kept_tiles) {
            tile.letters = tile.outlines = nullptr;
        }
    }
    letters.insert_range(letters.begin(), std::views::as_rvalue(outlines));
    return letters;
}

std::vector<ShapedBlock::Tile> ShapedBlock::split_into_tiles() const {
    std::map<std::tuple<std::size_t, int, int>, Tile> by_cell;
    for (const auto& [index, each] : std::views::enumerate(graphemes_)) {
        const glm::ivec2 cell{each.rect.corner / tile_side};
        by_cell.try_emplace({each.run, cell.y, cell.x}, Tile{.run = each.run})
            .first->second.graphemes.push_back(static_cast<std::size_t>(index));
    }
    std::vector<Tile> tiles{std::from_range, std::views::as_rvalue(std::views::values(by_cell))};
    for (Tile& tile : tiles) {
        Vec2 least{HUGE_VALF};
        Vec2 most{-HUGE_VALF};
        for (const std::size_t index : tile.graphemes) {
            least = glm::min(least, graphemes_[index].rect.corner);
            most = glm::max(most, graphemes_[index].rect.corner + graphemes_[index].rect.size);
        }
        const float margin = std::ceil((static_cast<float>(styles_[tile.run].pixels) / 4) + outline_);
        least = glm::floor(least) - margin;
        tile.rect = {least, glm::min(glm::ceil(most) + margin - least, largest_image)};
    }
    return tiles;
}

std::shared_ptr<const Image> ShapedBlock::render(const Tile& tile, float outline) const {
    Image image{static_cast<int>(tile.rect.size.x),
                static_cast<int>(tile.rect.size.y),
                {.r = 255, .g = 255, .b = 255, .a = 0}};
    for (const std::size_t index : tile.graphemes) {
        const Vec2 origin =
            Vec2{graphemes_[index].rect.corner.x, graphemes_[index].baseline} - tile.rect.corner;
        for (const ShapedGlyph& glyph : shaped_[index].glyphs) {
            shaped_[index].font->draw(glyph.index, styles_[tile.run], static_cast<int>(outline * subpixels),
                                      glm::ivec2{origin * float{subpixels}} + glyph.offset, image);
        }
    }
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace tenon
