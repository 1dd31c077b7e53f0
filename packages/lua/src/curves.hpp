// Curves and gradients. In a script each is the table of its attributes, with the method `evaluate`.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

/// Gives the table on top of the stack the methods of a struct with that role. A plain struct has none.
void add_curve_methods(lua_State* lua, ValueType::Role role);

/// "curve" or "gradient" if the value is one, and otherwise empty.
[[nodiscard]] std::string curve_kind_at(lua_State* lua, int index);

}  // namespace tenon::lua
