// Adds a suggestion to Lua's own error for a mistyped name, such as tenon.world.fnd. Reading such a name
// still gives nil, so a script can test whether a function exists.
#pragma once

#include <lua.hpp>

#include <string>
#include <string_view>

namespace tenon::lua {

/// Makes the table `tenon`, which is on top of the stack, and each table in it, remember the last name that
/// was not found.
void watch_missing_names(lua_State* lua);

/// If the message is Lua's error for using that missing name, returns text to append to it. Otherwise returns
/// an empty string.
[[nodiscard]] std::string missing_name_hint(lua_State* lua, std::string_view message);

}  // namespace tenon::lua
