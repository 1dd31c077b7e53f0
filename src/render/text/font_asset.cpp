#include "render/text/font_asset.hpp"

#include "render/text/font.hpp"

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
    const auto letters = Font::open(bytes)->draw("Ag", {.pixels = size / 2, .wrap_width = size});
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
