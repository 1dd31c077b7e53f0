#include "render/text/font.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <harfbuzz/hb.h>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// The fonts have one weight and no slant, so bold and italic letters are made from the plain ones.
int boldness_of(const GlyphStyle& style) {
    return style.bold ? style.pixels * subpixels / 24 : 0;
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
    Face() {
        FT_Init_FreeType(&library);
        FT_Stroker_New(library, &stroker);
    }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    ~Face() {
        hb_font_destroy(shaper);
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(library);
    }

    std::string bytes;
    FT_Library library = nullptr;
    FT_Face outlines = nullptr;
    FT_Stroker stroker = nullptr;
    hb_font_t* shaper = nullptr;
};

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {}
Font::~Font() = default;

std::shared_ptr<Font> Font::open(std::string content) {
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
    return std::shared_ptr<Font>{new Font{std::move(face)}};
}

bool Font::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face_->shaper, character, &glyph) != 0;
}

void Font::set_size(int pixels) {
    if (std::exchange(pixels_, pixels) != pixels) {
        FT_Set_Pixel_Sizes(face_->outlines, 0, static_cast<FT_UInt>(pixels));
        hb_font_set_scale(face_->shaper, pixels * subpixels, pixels * subpixels);
    }
}

Font::Metrics Font::metrics(int pixels) {
    set_size(pixels);
    const FT_Size_Metrics& sizes = face_->outlines->size->metrics;
    return {static_cast<int>(sizes.ascender / subpixels), static_cast<int>(-sizes.descender / subpixels)};
}

std::vector<ShapedGlyph> Font::shape(const TextItem& item, const GlyphStyle& style) {
    set_size(style.pixels);
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer{hb_buffer_create(), &hb_buffer_destroy};
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(item.paragraph.data()),
                        static_cast<int>(item.paragraph.size()), static_cast<unsigned>(item.begin),
                        static_cast<int>(item.end - item.begin));
    hb_buffer_set_direction(buffer.get(), item.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), hb_script_from_iso15924_tag(item.script));
    hb_shape(face_->shaper, buffer.get(), nullptr, 0);

    const unsigned count = hb_buffer_get_length(buffer.get());
    std::vector<ShapedGlyph> glyphs;
    glyphs.reserve(count);
    for (const auto [glyph, place] :
         std::views::zip(std::span{hb_buffer_get_glyph_infos(buffer.get(), nullptr), count},
                         std::span{hb_buffer_get_glyph_positions(buffer.get(), nullptr), count})) {
        glyphs.push_back({.index = glyph.codepoint,
                          .cluster = glyph.cluster,
                          .advance = place.x_advance + (place.x_advance > 0 ? boldness_of(style) : 0),
                          .offset = {place.x_offset, -place.y_offset}});
    }
    return glyphs;
}

void Font::draw(unsigned glyph, const GlyphStyle& style, int outline, glm::ivec2 origin, Image& image) {
    set_size(style.pixels);
    FT_Face face = face_->outlines;
    constexpr FT_Fixed one = 0x10000;
    FT_Matrix slant{.xx = one, .xy = style.italic ? one / 5 : 0, .yx = 0, .yy = one};
    FT_Vector fraction{.x = origin.x % subpixels, .y = 0};
    FT_Set_Transform(face, &slant, &fraction);
    FT_Glyph shape = nullptr;
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0 ||
        FT_Outline_EmboldenXY(&face->glyph->outline, boldness_of(style), 0) != 0 ||
        FT_Get_Glyph(face->glyph, &shape) != 0) {
        return;
    }
    if (outline > 0) {
        FT_Stroker_Set(face_->stroker, outline, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_Stroke(&shape, face_->stroker, 1);
    }
    if (FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_LIGHT, nullptr, 1) == 0) {
        const auto& drawn = *reinterpret_cast<FT_BitmapGlyph>(shape);
        stamp_glyph(drawn.bitmap, (origin / subpixels) + glm::ivec2{drawn.left, -drawn.top}, image);
    }
    FT_Done_Glyph(shape);
}

}  // namespace tenon
