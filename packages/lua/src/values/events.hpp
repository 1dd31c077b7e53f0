// Events in Lua. To a script, an event is a name and a table.
#pragma once

#include "machine/binding.hpp"

#include <functional>

namespace tenon::lua {

/// Pushes the table that a script sent, or a new table with the attributes of a C++ event.
void push_event(lua_State* lua, const AnyEvent& event);

/// Builds the event and passes it to `deliver`. If the table does not match the C++ event type of that name,
/// C++ listeners do not receive the event, and this throws afterwards.
void with_event(std::string_view name, const Any& table, const std::function<void(const AnyEvent&)>& deliver);

}  // namespace tenon::lua
