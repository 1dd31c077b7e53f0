// The C++ functions of components and systems, called through their ValueTypes alone.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

/// Null if the plugin has no function of that name.
[[nodiscard]] const FunctionType* find_function(const Plugin& plugin, std::string_view name);

/// Calls it with the values on the stack from `first_argument` on. Returns how many results it pushed.
int call_function(lua_State* lua, Plugin& plugin, const FunctionType& function, int first_argument);

}  // namespace tenon::lua
