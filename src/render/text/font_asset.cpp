#include "render/text/font_asset.hpp"

#include "render/text/shaped_block.hpp"

namespace tenon {

AssetResult<FontAsset> FontAsset::load(AssetSource& source) {
    return source.bytes().and_then([](std::string content) -> AssetResult<FontAsset> {
        if (!Font::open(content)) {
            return std::unexpected{AssetError{
                .message =
                    "cannot read the font, which should be a TrueType or OpenType file with outlines"}};
        }
        return FontAsset{.bytes = std::move(content)};
    });
}

AssetThumbnail FontAsset::thumbnail(int size) const {
    const TextRun sample{.text = "Ag", .size = static_cast<float>(size) / 2};
    const ShapedBlock block{{.runs = {&sample, 1}}, {Font::open(bytes)}};
    const Image& letters = *block.images(no_clipping).front().image;
    AssetThumbnail picture{.width = letters.width, .height = letters.height};
    picture.pixels.reserve(letters.pixels.size());
    for (const auto& pixel : letters.pixels) {
        picture.pixels.push_back({.a = static_cast<float>(pixel.a) / 255});
    }
    return picture;
}

TENON_ASSET_TYPE(FontAsset, {.extensions = {".ttf", ".otf"},
                             .icon = "font",
                             .self_contained = true,
                             .optional = true,
                             .category = AssetCategory::font});

}  // namespace tenon
