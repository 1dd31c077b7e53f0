// Updates the models that are placed as prefabs in a running game when their files change.
//
// A world in play mode keeps no documents, so this compares the model's old prefab with its new one. Values
// that a scene has overridden or the game has changed are kept, and destroyed entities are not recreated.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

void follow_model_change(LiveWorld& world, const Document& before, const Document& after);

}  // namespace tenon
