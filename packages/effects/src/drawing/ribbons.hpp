// Draws the trails and lines of a world.
#pragma once

#include "looks.hpp"

namespace tenon::effects {

void draw_trails(const World& world, Looks& looks, SceneCanvas& canvas);
void draw_lines(const World& world, Looks& looks, SceneCanvas& canvas);

}  // namespace tenon::effects
