// The art of examples/dungeon, and the character and the icon that new projects start with.
#pragma once

#include <tenon/model.hpp>

#include <map>

namespace tenon::art {

/// Floors, walls and furniture for cells of 4 m. A wall runs along X and faces +Z.
[[nodiscard]] std::map<std::string, Model> dungeon_kit();

/// Weapons and loot. A weapon has its grip at the origin, and points along Y.
[[nodiscard]] std::map<std::string, Model> dungeon_items();

/// The characters, which share a skeleton and face +Z. The knight has the clips for all of them.
[[nodiscard]] std::map<std::string, Model> dungeon_figures();

/// Decals, and the icons of the items and of the game.
[[nodiscard]] std::map<std::string, Image> dungeon_images();

/// A plain figure that can stand, walk, run and jump.
[[nodiscard]] Model mannequin();

/// The icon of a game that has none of its own.
[[nodiscard]] Image default_icon();

}  // namespace tenon::art
