// A game with the real Lua package, whose scripts a test writes.
#pragma once

#include "support/test_game.hpp"

namespace tenon::testing {

struct ScriptedGame : TestGame {
    using TestGame::TestGame;

    /// Takes them up as a reload does. The first is a.lua, the second b.lua. What is wrong goes to the log.
    void load_scripts(std::initializer_list<std::string_view> texts);

    Plugin* add(Entity entity, std::string_view type);

    /// Runs the code as the on_start of a component on a new entity, from line 2 of a.lua, and then a frame.
    /// Returns printed().
    std::string run_lua(std::string_view code);

    /// What was logged since the last call, a line each: what `print` gave, or an error with its place.
    std::string printed();

    /// If set, it adds to each registry that load_scripts() makes.
    std::function<void(Registry&)> on_registry;
};

}  // namespace tenon::testing
