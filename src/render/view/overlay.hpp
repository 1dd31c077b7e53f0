// Converts debug lines to overlay quads that are drawn over the final image. Does not need OpenGL.
#pragma once

#include <tenon/debug_draw.hpp>
#include <tenon/overlay.hpp>

namespace tenon {

/// Clips away the parts of lines that are behind the camera.
void append_lines(std::span<const DebugDraw::Line> lines, const View& view, std::vector<OverlayQuad>& quads);

}  // namespace tenon
