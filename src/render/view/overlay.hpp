// Turns debug lines into quads over the finished picture. Needs no OpenGL.
#pragma once

#include <tenon/debug_draw.hpp>
#include <tenon/overlay.hpp>

namespace tenon {

/// Leaves out what lies behind the camera.
void append_lines(std::span<const DebugDraw::Line> lines, const View& view, std::vector<OverlayQuad>& quads);

}  // namespace tenon
