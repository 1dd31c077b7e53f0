// Turns a world into a saved game, which holds how it differs from its scenes. docs/saved-games.md describes
// the format.
#pragma once

#include "assets/asset_library.hpp"
#include "world/saving/saved_world.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// Returns the value of a file's "saved_game" key.
[[nodiscard]] Result<Value> encode_saved_game(const SavedWorld& world, AssetLibrary& assets,
                                              const Registry& registry);

}  // namespace tenon
