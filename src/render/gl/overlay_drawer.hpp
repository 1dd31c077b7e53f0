// Draws overlay quads onto the framebuffer that is bound, in their order.
#pragma once

#include "render/gl/asset_store.hpp"
#include "render/gl/programs.hpp"
#include "render/view/overlay.hpp"

namespace tenon::gl {

class OverlayDrawer {
public:
    void draw(std::span<const OverlayQuad> quads, PixelSize size, Programs& programs,
              AssetStore& assets) const;

private:
    Buffer instances_;
    VertexArray layout_;
};

}  // namespace tenon::gl
