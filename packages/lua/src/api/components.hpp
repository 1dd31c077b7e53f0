// Lets scripts access the attributes, actions and functions of any component or system by name.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// The registry key of the metatable of every `self` table.
inline constexpr const char* self_type = "tenon.self";

/// Returns whether the value is a `self` table, even one whose component has been destroyed.
[[nodiscard]] bool is_self(lua_State* lua, int index);

/// Returns the component at `index`, which may be a handle or a `self` table.
[[nodiscard]] std::optional<ComponentHandle> component_at(lua_State* lua, int index);

/// Returns null if the value is no plugin, or if that has been destroyed. A `self` table stays valid until
/// the end of the frame, so a callback can destroy its own entity.
[[nodiscard]] Plugin* find_plugin_at(lua_State* lua, int index, bool for_writing);

/// Returns the names of the plugin's actions, attributes and functions.
[[nodiscard]] std::vector<std::string> declared_members(Plugin& plugin);

/// Returns the component or system that the value stands for. Throws if it is something else, or is gone.
Plugin& plugin_at(const Any& value, bool for_writing = false);

/// Returns the instance whose `self` table the value is. Throws for any other value.
ScriptInstance& owner_at(const Any& self);

/// Like owner_at(), for the first argument of that function of the table `tenon`.
ScriptInstance& self_argument(const Any& self, std::string_view function);

/// Throws unless the value is a function.
[[nodiscard]] std::shared_ptr<const LuaRef> keep_function(const Any& function);

/// Reads the name of a clock, which is "game" if it is left out.
[[nodiscard]] Timing timing_named(const std::optional<std::string>& name);

/// Throws if there is no such type. The error suggests a similar name.
[[nodiscard]] TypeKey key_of_type(const World& world, std::string_view name);

/// Implements tenon.world.watch. Opens a change feed that lives as long as `self`, and pushes a function that
/// takes the feed's changes.
Pushed watch_types(World& world, Any self, const std::vector<std::string>& types);

/// Implements tenon.world.set_geometry.
void set_geometry(Any self, Any table);

/// Converts a value for the save data. Throws if it cannot be stored.
[[nodiscard]] ScriptValue read_stored(const Any& value);

/// Sets the attributes that the table names.
void set_attributes(Plugin& plugin, const Any& table);

}  // namespace tenon::lua
