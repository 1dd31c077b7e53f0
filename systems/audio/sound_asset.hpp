// The asset type behind SoundRef. It holds no samples. The mixer decodes a short sound once and streams a
// long one, so that music is never fully loaded into memory.
#pragma once

#include <tenon/asset_type.hpp>

namespace tenon {

struct SoundAsset {
    std::string file;  ///< The full path of a file that can be played.
    double seconds = 0;

    [[nodiscard]] static AssetResult<SoundAsset> load(AssetSource& source);
};

}  // namespace tenon
