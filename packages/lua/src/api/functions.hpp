// Calls the C++ functions of components and systems from Lua, using only their ValueTypes.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Returns null if the plugin has no function with that name.
[[nodiscard]] const FunctionType* find_function(const Plugin& plugin, std::string_view name);

/// Calls `use` with the function's arguments, which are the values on the stack from `first_argument` on.
/// Adds the function's signature to any CallError. Returns whether a result was pushed.
bool with_stack_arguments(lua_State* lua, const Plugin& plugin, const FunctionType& function,
                          int first_argument, const std::function<void(FunctionCall&)>& use);

/// Calls the function with the values on the stack, starting at `first_argument`. Returns the number of
/// results that it pushed.
int call_function(lua_State* lua, Plugin& plugin, const FunctionType& function, int first_argument);

}  // namespace tenon::lua
