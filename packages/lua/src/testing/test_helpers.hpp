// The table `t` that a Lua test gets, whose functions call a GameTest.
#pragma once

#include "machine/machine.hpp"

#include <tenon/game_test.hpp>

namespace tenon::lua {

/// Calls a test's function with its `t`. Throws a ScriptError if the test fails.
void run_test_function(const LuaRef& function, GameTest& test);

}  // namespace tenon::lua
