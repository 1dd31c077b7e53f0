// Completes names at the prompt, from the values that exist at this moment.
#pragma once

#include "machine/machine.hpp"

#include <tenon/script_prompt.hpp>

namespace tenon::lua {

/// `variables` is the stack index of the table of globals.
[[nodiscard]] PromptCompletions complete_code(lua_State* lua, int variables, std::string_view before_cursor,
                                              const PromptContext& context);

}  // namespace tenon::lua
