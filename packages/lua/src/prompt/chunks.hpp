// Compiles what the user types at the prompt, which may be an expression or statements.
#pragma once

#include "machine/machine.hpp"

namespace tenon::lua {

/// Runs the code with the table at `variables` as its globals. The locals at its top level are also stored
/// there. Pushes the code's values, and returns how many there are. Throws a ScriptError on failure.
int run_chunk(lua_State* lua, std::string_view code, int variables);

/// Implements ScriptPromptSupport::is_unfinished.
[[nodiscard]] bool is_unfinished_chunk(std::string_view code);

}  // namespace tenon::lua
