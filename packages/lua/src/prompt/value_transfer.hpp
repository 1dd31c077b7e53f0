// Copies values from one world's machine into another's, so that the prompt's variables survive Play and
// Stop.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Pushes a copy of the value onto `to`. An entity or a component becomes its counterpart in that world.
/// Returns false, and pushes nothing, unless the whole value can be copied. Functions, coroutines, tweens and
/// tables that have a metatable cannot.
[[nodiscard]] bool push_transferred(lua_State* from, int index, lua_State* to);

}  // namespace tenon::lua
