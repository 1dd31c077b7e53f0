// Draws overlay quads, in order, onto the bound framebuffer.
#pragma once

#include "render/gl/programs.hpp"
#include "render/gl/render_textures.hpp"
#include "render/view/overlay.hpp"

namespace tenon::gl {

class OverlayDrawer {
public:
    void draw(std::span<const OverlayQuad> quads, PixelSize size, Programs& programs,
              RenderTextures& textures) const;

private:
    Buffer instances_;
    VertexArray layout_;
};

}  // namespace tenon::gl
