// Brings the models that are placed as prefabs in a running game up to date with their files.
//
// A played world keeps no documents, so this compares the model's old prefab with its new one. What a scene
// has overridden or the game has changed stays as it is, and what the game has destroyed stays gone.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

void follow_model_change(LiveWorld& world, const Document& before, const Document& after);

}  // namespace tenon
