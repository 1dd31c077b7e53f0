#include "render/text/font.hpp"

#include <freetype/freetype.h>
#include <harfbuzz/hb.h>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

constexpr int largest_text_side = 4096;
constexpr int subpixels = 64;  // Both libraries measure in 1/64 of a pixel.

struct ShapedLine {
    std::vector<std::pair<unsigned, glm::ivec2>> glyphs;
    int width = 0;
};

ShapedLine shape_line(hb_font_t* font, std::string_view text) {
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer{hb_buffer_create(), &hb_buffer_destroy};
    const std::string own{text};
    hb_buffer_add_utf8(buffer.get(), own.c_str(), static_cast<int>(own.size()), 0, -1);
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(font, buffer.get(), nullptr, 0);
    const unsigned count = hb_buffer_get_length(buffer.get());
    ShapedLine line;
    line.glyphs.reserve(count);
    for (const auto [glyph, place] :
         std::views::zip(std::span{hb_buffer_get_glyph_infos(buffer.get(), nullptr), count},
                         std::span{hb_buffer_get_glyph_positions(buffer.get(), nullptr), count})) {
        line.glyphs.emplace_back(glyph.codepoint, glm::ivec2{line.width + place.x_offset, place.y_offset});
        line.width = std::min(line.width + place.x_advance, 2 * largest_text_side * subpixels);
    }
    return line;
}

void wrap_paragraph(hb_font_t* font, std::string_view rest, int width, std::vector<ShapedLine>& lines) {
    do {
        std::size_t end = std::min(rest.find(' ', 1), rest.size());
        ShapedLine line = shape_line(font, rest.substr(0, end));
        while (end < rest.size()) {
            const std::size_t further = std::min(rest.find(' ', end + 1), rest.size());
            ShapedLine longer = shape_line(font, rest.substr(0, further));
            if (longer.width > width * subpixels) {
                break;
            }
            line = std::move(longer);
            end = further;
        }
        lines.push_back(std::move(line));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    } while (!rest.empty());
}

void stamp_glyph(const FT_Bitmap& bitmap, glm::ivec2 corner, Image& image) {
    for (int y = std::max(0, -corner.y); std::cmp_less(y, bitmap.rows) && corner.y + y < image.height; ++y) {
        for (int x = std::max(0, -corner.x); std::cmp_less(x, bitmap.width) && corner.x + x < image.width;
             ++x) {
            std::uint8_t& alpha = image.at(corner.x + x, corner.y + y).a;
            alpha = static_cast<std::uint8_t>(std::min(alpha + bitmap.buffer[(y * bitmap.pitch) + x], 255));
        }
    }
}

}  // namespace

struct Font::Face {
    Face() { FT_Init_FreeType(&library); }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    ~Face() {
        hb_font_destroy(shaper);
        FT_Done_FreeType(library);
    }

    std::string bytes;
    FT_Library library = nullptr;
    FT_Face outlines = nullptr;
    hb_font_t* shaper = nullptr;
};

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {}
Font::~Font() = default;

std::unique_ptr<Font> Font::open(std::string content) {
    auto face = std::make_unique<Face>();
    face->bytes = std::move(content);
    const std::string& bytes = face->bytes;
    if (FT_New_Memory_Face(face->library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes),
                           0, &face->outlines) != 0 ||
        !FT_IS_SCALABLE(face->outlines)) {
        return nullptr;
    }
    hb_blob_t* const blob = hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                           HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* const tables = hb_face_create(blob, 0);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return std::unique_ptr<Font>{new Font{std::move(face)}};
}

Image Font::draw(std::string_view text, const TextStyle& style) {
    FT_Face face = face_->outlines;
    FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(style.pixels));
    hb_font_set_scale(face_->shaper, style.pixels * subpixels, style.pixels * subpixels);
    std::vector<ShapedLine> lines;
    std::string spaced{text};
    std::erase(spaced, '\r');
    std::ranges::replace(spaced, '\t', ' ');
    for (const auto paragraph : std::views::split(spaced, '\n')) {
        wrap_paragraph(face_->shaper, std::string_view{paragraph}, style.wrap_width, lines);
    }
    int widest = 0;
    for (const ShapedLine& line : lines) {
        widest = std::max(widest, line.width);
    }
    const auto ascent = static_cast<int>(face->size->metrics.ascender / subpixels);
    const auto pitch = static_cast<int>(ascent - (face->size->metrics.descender / subpixels));
    Image image{std::min((widest / subpixels) + 1 + (2 * margin(style)), largest_text_side),
                static_cast<int>(std::clamp<std::int64_t>(pitch * std::ssize(lines), 1, largest_text_side)),
                {.r = 255, .g = 255, .b = 255, .a = 0}};
    for (int baseline = ascent; const ShapedLine& line : std::views::take(lines, largest_text_side)) {
        const auto indent = static_cast<int>(static_cast<float>(widest - line.width) * style.alignment);
        for (const auto& [glyph, place] : line.glyphs) {
            const int x = (margin(style) * subpixels) + indent + place.x;
            FT_Vector fraction{.x = x % subpixels, .y = 0};
            FT_Set_Transform(face, nullptr, &fraction);
            if (FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0) {
                stamp_glyph(face->glyph->bitmap,
                            {(x / subpixels) + face->glyph->bitmap_left,
                             baseline - face->glyph->bitmap_top - (place.y / subpixels)},
                            image);
            }
        }
        baseline += pitch;
    }
    return image;
}

}  // namespace tenon
