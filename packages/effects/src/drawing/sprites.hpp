// Draws the sprites of a world.
#pragma once

#include "looks.hpp"

namespace tenon::effects {

/// Sprites that look alike share a draw call, unless they are alpha-blended and must be sorted one by one.
void draw_sprites(const World& world, Looks& looks, SceneCanvas& canvas);

}  // namespace tenon::effects
