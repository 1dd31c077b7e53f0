// Looks up the textures of images. For an image that a camera renders to, that is the camera's picture.
#pragma once

#include "render/gl/gpu_asset_cache.hpp"
#include "render/gl/targets.hpp"

#include <map>

namespace tenon::gl {

class RenderTextures {
public:
    explicit RenderTextures(GpuAssetCache& assets) : assets_(&assets) {}

    /// See GpuAssetCache::texture().
    [[nodiscard]] GLuint texture(const std::shared_ptr<const Image>& image, bool is_color);
    [[nodiscard]] GLuint sampler(const Sampling& sampling) { return assets_->sampler(sampling); }

    /// Makes a copy of the picture stand for the image. A camera that sees its own texture sees the last
    /// copy.
    void store(const std::shared_ptr<const Image>& image, const Target& picture);

    /// Forgets the pictures of all other images.
    void keep_only(std::span<const std::shared_ptr<const Image>> images);

private:
    struct Picture {
        Target as_color{GL_SRGB8_ALPHA8};
        Target as_data{GL_RGBA8};
    };

    GpuAssetCache* assets_;
    std::map<std::shared_ptr<const Image>, Picture> pictures_;
};

}  // namespace tenon::gl
