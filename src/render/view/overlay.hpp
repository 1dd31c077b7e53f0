// Flat shapes over the finished picture: the HUD and debug lines. Needs no OpenGL.
#pragma once

#include "assets/image.hpp"
#include "render/view/view.hpp"

#include <tenon/debug_draw.hpp>

#include <memory>

namespace tenon {

/// A rectangle, in pixels from the top left corner.
struct OverlayQuad {
    Vec2 center{0};
    Vec2 size{0};
    Color color;
    std::shared_ptr<const Image> image;  ///< Multiplies the colour.
    float corner_radius = 0;
    Vec2 across{1, 0};  ///< The direction of its width.
};

/// Leaves out what lies behind the camera.
void append_lines(std::span<const DebugDraw::Line> lines, const View& view, std::vector<OverlayQuad>& quads);

}  // namespace tenon
