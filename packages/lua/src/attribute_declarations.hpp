// Reads the `attributes` of a tenon.component: their names, types, defaults and hints.
#pragma once

#include "definition.hpp"

namespace tenon::lua {

/// Whether it will do as the name of a type or an attribute.
[[nodiscard]] bool is_identifier(std::string_view name);

/// From the table at `description`. Throws for the first that is wrong.
void add_attributes(Definition& definition, lua_State* lua, int description);

}  // namespace tenon::lua
