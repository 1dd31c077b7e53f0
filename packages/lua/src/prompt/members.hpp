// Lists and reads the members of a live value, without running any script code.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Returns the names that may follow the value after a dot or a colon, sorted.
[[nodiscard]] std::vector<std::string> member_names(lua_State* lua, int index);

/// Pushes `value[key]`. It pushes nil if that is an error, or if only a script's `__index` function could
/// tell.
void push_member_safely(lua_State* lua, int value, int key);

/// Whether the value is an entity, a component, a vector or a string, whose functions are all methods.
[[nodiscard]] bool has_only_methods(lua_State* lua, int index);

}  // namespace tenon::lua
