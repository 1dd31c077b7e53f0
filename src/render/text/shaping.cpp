#include "render/text/shaping.hpp"

#include <pango/pango.h>
#include <simdutf.h>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

class ParagraphShaper {
public:
    ParagraphShaper(const JoinedText& text, std::string_view paragraph)
        : text_(&text), paragraph_(paragraph), characters_(paragraph.size(), U'\0') {
        characters_.resize(
            simdutf::convert_valid_utf8_to_utf32(paragraph.data(), paragraph.size(), characters_.data()));
    }

    [[nodiscard]] std::vector<ShapedGrapheme> shape(std::span<const std::shared_ptr<Font>> fonts) {
        split_into_graphemes(fonts);
        find_scripts();
        const auto key = [this](std::size_t index) {
            const ShapedGrapheme& each = graphemes_[index];
            return std::tuple{each.run, each.level, each.font, scripts_[index]};
        };
        for (const auto item :
             std::views::chunk_by(std::views::iota(0UZ, graphemes_.size()),
                                  [&](std::size_t a, std::size_t b) { return key(a) == key(b); })) {
            shape_item(item.front(), item.back() + 1);
        }
        return std::move(graphemes_);
    }

private:
    void split_into_graphemes(std::span<const std::shared_ptr<Font>> fonts) {
        const char* const bytes = paragraph_.data();
        const auto length = static_cast<int>(paragraph_.size());
        std::vector<PangoLogAttr> breaks(characters_.size() + 1);
        pango_default_break(bytes, length, nullptr, breaks.data(), static_cast<int>(breaks.size()));
        PangoDirection direction = text_->right_to_left ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR;
        const std::unique_ptr<guint8, void (*)(void*)> levels{
            pango_log2vis_get_embedding_levels(bytes, length, &direction), &g_free};

        auto byte = static_cast<std::size_t>(bytes - text_->bytes.data());
        for (std::size_t index = 0; index < characters_.size(); ++index) {
            const char32_t character = characters_[index];
            if (const PangoLogAttr& rules = breaks[index]; rules.is_cursor_position != 0 || index == 0) {
                const auto font =
                    std::ranges::find_if(fonts, [&](const auto& each) { return each->has(character); });
                first_characters_.push_back(index);
                graphemes_.push_back({.begin = byte,
                                      .run = text_->run_at(byte),
                                      .font = (font != fonts.end() ? *font : fonts.front()).get(),
                                      .level = levels.get()[index],
                                      .may_begin_line = rules.is_line_break != 0,
                                      .is_space = rules.is_white != 0,
                                      .starts_word = rules.is_word_start != 0});
            }
            graphemes_.back().end = byte += simdutf::utf8_length_from_utf32(&character, 1);
        }
        first_characters_.push_back(characters_.size());
    }

    void find_scripts() {
        const std::unique_ptr<PangoScriptIter, void (*)(PangoScriptIter*)> stretch{
            pango_script_iter_new(paragraph_.data(), static_cast<int>(paragraph_.size())),
            &pango_script_iter_free};
        for (const ShapedGrapheme& grapheme : graphemes_) {
            const char* end = nullptr;
            PangoScript script{};
            do {
                pango_script_iter_get_range(stretch.get(), nullptr, &end, &script);
            } while (text_->bytes.data() + grapheme.begin >= end &&
                     pango_script_iter_next(stretch.get()) != 0);
            scripts_.push_back(g_unicode_script_to_iso15924(static_cast<GUnicodeScript>(script)));
        }
    }

    [[nodiscard]] std::size_t grapheme_at(std::size_t character) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(first_characters_, character) -
                                        first_characters_.begin()) -
               1;
    }

    void shape_item(std::size_t first, std::size_t end) {
        const ShapedGrapheme& sample = graphemes_[first];
        const GlyphStyle& style = text_->styles[sample.run];
        const std::span<ShapedGrapheme> item = std::span{graphemes_}.subspan(first, end - first);
        if (text_->are_icons[sample.run]) {
            std::ranges::for_each(
                item, [&](ShapedGrapheme& each) { each.advance = style.pixels * subpixels * 9 / 8; });
            return;
        }
        const bool right_to_left = sample.level % 2 == 1;
        for (ShapedGlyph glyph : sample.font->shape({characters_, first_characters_[first],
                                                     first_characters_[end], scripts_[first], right_to_left},
                                                    style)) {
            ShapedGrapheme& owner = graphemes_[grapheme_at(glyph.cluster)];
            glyph.offset.x += std::exchange(owner.advance, owner.advance + glyph.advance);
            owner.glyphs.push_back(glyph);
        }
        // The graphemes of a ligature share its width, so that a caret can stand between them.
        for (const auto ligature : std::views::chunk_by(
                 item, [](const auto&, const ShapedGrapheme& next) { return next.glyphs.empty(); })) {
            const int share = ligature.front().advance / static_cast<int>(ligature.size());
            for (ShapedGrapheme& later : std::views::drop(ligature, 1)) {
                ligature.front().advance -= later.advance = share;
            }
            if (right_to_left) {
                std::swap(ligature.front().glyphs, ligature.back().glyphs);
            }
        }
    }

    const JoinedText* text_;
    std::string_view paragraph_;
    std::u32string characters_;
    std::vector<ShapedGrapheme> graphemes_;
    std::vector<std::size_t> first_characters_;  // Of each grapheme, and then the end.
    std::vector<std::uint32_t> scripts_;
};

}  // namespace

JoinedText::JoinedText(const StyledText& text) : right_to_left(text.right_to_left) {
    constexpr std::size_t most_bytes = 65536;  // No more could fit into the largest image.
    for (const TextRun& run : text.runs) {
        bytes += run.text.substr(0, most_bytes - bytes.size());
        run_ends.push_back(bytes.size());
        styles.push_back({static_cast<int>(std::lround(std::fmin(std::fmax(run.size, 1.0F), 1000.0F))),
                          run.bold, run.italic});
        are_icons.push_back(run.is_icon);
    }
    // Each replacement is one byte, so that the positions in the text stay true.
    std::ranges::replace_if(
        bytes, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\r'; }, ' ');
    for (std::size_t valid = 0; valid < bytes.size();) {
        valid += simdutf::validate_utf8_with_errors(bytes.data() + valid, bytes.size() - valid).count;
        bytes.replace(valid, 1, valid < bytes.size() ? "?" : "");
    }
}

std::size_t JoinedText::run_at(std::size_t byte) const {
    return std::min(static_cast<std::size_t>(std::ranges::upper_bound(run_ends, byte) - run_ends.begin()),
                    run_ends.size() - 1);
}

std::vector<ShapedGrapheme> shape_paragraph(const JoinedText& text, std::string_view paragraph,
                                            std::span<const std::shared_ptr<Font>> fonts) {
    return paragraph.empty() ? std::vector<ShapedGrapheme>{} : ParagraphShaper{text, paragraph}.shape(fonts);
}

}  // namespace tenon
