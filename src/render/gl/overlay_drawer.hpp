// Draws overlay quads, in order, onto the bound framebuffer.
#pragma once

#include "render/gl/gpu_asset_cache.hpp"
#include "render/gl/programs.hpp"
#include "render/view/overlay.hpp"

namespace tenon::gl {

class OverlayDrawer {
public:
    void draw(std::span<const OverlayQuad> quads, PixelSize size, Programs& programs,
              GpuAssetCache& assets) const;

private:
    Buffer instances_;
    VertexArray layout_;
};

}  // namespace tenon::gl
