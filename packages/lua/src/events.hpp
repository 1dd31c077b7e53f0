// Events, which to a script are a name and a table.
#pragma once

#include "binding.hpp"

#include <functional>

namespace tenon::lua {

/// Pushes the table that a script sent, or one with the attributes of a C++ event.
void push_event(lua_State* lua, const AnyEvent& event);

/// Hands `deliver` the event. If it does not fit the C++ type of that name, C++ does not hear it, and this
/// throws afterwards.
void with_event(std::string_view name, const Any& table, const std::function<void(const AnyEvent&)>& deliver);

}  // namespace tenon::lua
