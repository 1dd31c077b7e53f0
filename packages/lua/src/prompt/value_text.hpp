// Shows Lua values to the user. The text has a limited size, however large the value is.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Returns the values from `first` to the top of the stack as rows of text. It shows the contents of tables,
/// entities and components, and calls a table's `__tostring` if it has one.
[[nodiscard]] std::vector<std::string> value_rows(lua_State* lua, int first);

/// Returns a few words for a value, such as `vec3(0, 1, 0)` or `function`. It runs no script code.
[[nodiscard]] std::string value_summary(lua_State* lua, int index);

}  // namespace tenon::lua
