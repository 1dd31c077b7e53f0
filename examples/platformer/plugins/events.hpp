// What the game's C++ and Lua tell each other. A script knows each by its name, as a table.
#pragma once

#include <tenon/tenon.hpp>

/// Sent to whatever is hit.
struct Damage {
    int amount = 1;
    TENON_ATTRIBUTES(amount)
};

/// Sent by a Health to its own entity.
struct Died {};

struct Scored {
    int points = 0;
    std::string source;  ///< The id of the coin or the enemy, which stays away from then on.
    TENON_ATTRIBUTES(points, source)
};

struct LevelFinished {
    tenon::SceneRef next;  ///< Empty after the last level.
    TENON_ATTRIBUTES(next)
};
