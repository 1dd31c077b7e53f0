// Call lists. In a script each is a userdata that holds a copy of the list, with the method `invoke`.
#pragma once

#include "machine/binding.hpp"

#include <tenon/call_list.hpp>

namespace tenon::lua {

void push_call_list(lua_State* lua, const CallList& list);

/// Accepts another call list, or a list of tables such as { entity = door, call = "Door.Open" }.
[[nodiscard]] CallList read_call_list(lua_State* lua, int index);

}  // namespace tenon::lua
