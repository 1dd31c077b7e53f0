// Replaces everything in a running world with a saved world.
#pragma once

#include "world/live_world.hpp"
#include "world/saving/saved_world.hpp"

namespace tenon {

/// Call LiveWorld::clear_for_saved_game() first. This creates the systems and the entities, gives them their
/// values, and then attaches and starts them. Do not call it during a callback.
void restore_world(LiveWorld& world, const SavedWorld& saved);

}  // namespace tenon
