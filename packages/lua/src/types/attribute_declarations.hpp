// Reads the `attributes` of a tenon.component: their names, types, defaults and hints.
#pragma once

#include "types/definition.hpp"

namespace tenon::lua {

/// Whether `name` is valid as the name of a type or an attribute.
[[nodiscard]] bool is_identifier(std::string_view name);

/// Adds the attributes from the table at stack index `description`. Throws at the first invalid one.
void add_attributes(Definition& definition, lua_State* lua, int description);

}  // namespace tenon::lua
