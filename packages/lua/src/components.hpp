// Any component, as a script sees it: its attributes, actions and functions by name. A system is seen the
// same way.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

/// In the registry: the metatable of each `self`.
inline constexpr const char* self_type = "tenon.self";

/// Takes a `self` too.
[[nodiscard]] std::optional<ComponentHandle> component_at(lua_State* lua, int index);

/// Throws, with a guess, if there is no such type.
[[nodiscard]] TypeKey key_of_type(const World& world, std::string_view name);

/// tenon.world.watch: opens a change feed that ends with `self`, and pushes a function that takes its
/// changes.
Pushed watch_types(World& world, Any self, const std::vector<std::string>& types);

/// tenon.world.set_geometry.
void set_geometry(Any self, Any table);

/// Sets the attributes that the table names.
void set_attributes(Plugin& plugin, const Any& table);

}  // namespace tenon::lua
