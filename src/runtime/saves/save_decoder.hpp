// Applies a saved game to the scenes and prefabs as they are now, which gives the world to restore.
#pragma once

#include "runtime/levels/level_loader.hpp"
#include "world/saving/saved_world.hpp"

namespace tenon {

/// `game` is the value of a file's "saved_game" key. This does not change the world, apart from logging
/// warnings. It fails if the value is damaged, or if one of its scenes cannot be read. `open_scene` may be
/// empty.
[[nodiscard]] Result<SavedWorld> decode_saved_game(const Value& game, LiveWorld& world,
                                                   const OpenSceneFinder& open_scene);

}  // namespace tenon
