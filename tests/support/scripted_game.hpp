// A game with the real Lua package, whose scripts a test writes.
#pragma once

#include "support/test_game.hpp"

namespace tenon::testing {

struct ScriptedGame : TestGame {
    using TestGame::TestGame;

    /// Loads the scripts as a hot reload does. The first is named a.lua, and the second b.lua. Errors go to
    /// the log.
    void load_scripts(std::initializer_list<std::string_view> texts);

    Plugin* add(Entity entity, std::string_view type);

    /// Runs the code as the on_start of a component on a new entity, and then runs a frame. The code starts
    /// at line 2 of a.lua. Returns printed().
    std::string run_lua(std::string_view code);

    /// Returns the messages since the last call, one per line: the output of `print`, or an error with its
    /// file and line.
    std::string printed();

    /// If set, it is called with each registry that load_scripts() creates, and can add types to it.
    std::function<void(Registry&)> on_registry;
};

}  // namespace tenon::testing
