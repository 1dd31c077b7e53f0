// The events that the game's C++ and Lua code send to each other. A Lua script refers to an event by its
// name, and receives it as a table.
#pragma once

#include <tenon/tenon.hpp>

/// Sent to the entity that is hit.
struct Damage {
    int amount = 1;
    TENON_ATTRIBUTES(amount)
};

/// Sent by a Health component to its own entity when its health reaches zero.
struct Died {};

struct Scored {
    int points = 0;
    std::string source;  ///< The id of the coin or enemy that gave the points. It will not appear again.
    TENON_ATTRIBUTES(points, source)
};

struct LevelFinished {
    tenon::SceneRef next;  ///< The level to load next. Empty after the last level.
    TENON_ATTRIBUTES(next)
};
