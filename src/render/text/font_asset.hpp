// The asset type that a FontRef refers to.
#pragma once

#include <tenon/asset_type.hpp>

namespace tenon {

struct FontAsset {
    /// The file's content, valid for Font::open(). A Font cannot be shared, because drawing modifies it.
    std::string bytes;

    [[nodiscard]] static AssetResult<FontAsset> load(AssetSource& source);
    [[nodiscard]] AssetThumbnail thumbnail(int size) const;
};

}  // namespace tenon
