// The asset type behind FontRef.
#pragma once

#include <tenon/asset_type.hpp>

namespace tenon {

struct FontAsset {
    std::string bytes;  ///< Font::open() accepts them. A Font is for one user, since drawing changes it.

    [[nodiscard]] static AssetResult<FontAsset> load(AssetSource& source);
    [[nodiscard]] AssetThumbnail thumbnail(int size) const;
};

}  // namespace tenon
