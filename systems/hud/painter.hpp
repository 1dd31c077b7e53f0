// Draws the HUD's elements.
#pragma once

#include <tenon/overlay.hpp>
#include <tenon/world.hpp>

namespace tenon {

void paint_hud(const World& world, OverlayCanvas& canvas);

}  // namespace tenon
