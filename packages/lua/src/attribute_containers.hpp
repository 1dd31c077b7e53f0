// The attribute types that hold other values, to Lua and back: lists, arrays, maps, optionals, variants, flag
// sets and integer vectors. Call push_value() and read_value(), which come here for these.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

void push_container(lua_State* lua, const ValueType& type, void* value);

/// `index` is absolute. It may leave values on the stack.
void read_container(lua_State* lua, int index, const ValueType& type, void* value);

}  // namespace tenon::lua
