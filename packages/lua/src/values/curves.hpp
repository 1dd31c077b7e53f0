// Curves and gradients. In a script each is the table of its attributes, with the method `evaluate`.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Adds the methods of a struct with this role to the table on top of the stack. A plain struct has none.
void add_curve_methods(lua_State* lua, ValueType::Role role);

/// Returns "curve" or "gradient" if the value is one of those, and otherwise an empty string.
[[nodiscard]] std::string curve_kind_at(lua_State* lua, int index);

}  // namespace tenon::lua
