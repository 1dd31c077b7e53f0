#include "audio/sound_asset.hpp"

#include "audio/sound_file.hpp"

namespace tenon {

AssetResult<SoundAsset> SoundAsset::load(AssetSource& source) {
    const auto sound =
        source.checking() ? SoundFile::open_whole(source.file()) : SoundFile::open(source.file());
    if (!sound) {
        return std::unexpected{AssetError{.message = sound.error().message}};
    }
    return SoundAsset{.file = source.file(), .seconds = sound->seconds()};
}

TENON_ASSET_TYPE(SoundAsset, {.extensions = {".wav", ".ogg", ".mp3", ".flac", ".opus"},
                              .icon = "music",
                              .self_contained = true,
                              .optional = true,
                              .category = AssetCategory::sound});

}  // namespace tenon
