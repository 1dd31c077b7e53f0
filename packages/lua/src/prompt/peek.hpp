// Finds the value of an expression such as `selected:get("Light").color`, for completion. It changes nothing:
// it reads fields, and calls only those functions of the engine that look something up.
#pragma once

#include "machine/binding.hpp"
#include "prompt/tokens.hpp"

namespace tenon::lua {

/// Pushes the value of the expression that the tokens end with, or nil if it cannot be found safely.
/// `variables` is the stack index of the table of globals.
void peek_value(lua_State* lua, int variables, std::span<const Token> tokens);

}  // namespace tenon::lua
