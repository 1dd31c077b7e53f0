// Converts container attributes to and from Lua: lists, arrays, maps, optionals, variants, flag sets and
// integer vectors. Call push_value() and read_value(), which use these functions for such types.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

void push_container(lua_State* lua, const ValueType& type, void* value);

/// `index` must be an absolute stack index. This function may leave values on the stack.
void read_container(lua_State* lua, int index, const ValueType& type, void* value);

}  // namespace tenon::lua
