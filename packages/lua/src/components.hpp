// Any component, as a script sees it: its attributes and actions by name.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

/// In the registry: the metatable of each `self`.
inline constexpr const char* self_type = "tenon.self";

/// Takes a `self` too.
[[nodiscard]] std::optional<ComponentHandle> component_at(lua_State* lua, int index);

/// Throws, with a guess, if there is no such type.
[[nodiscard]] TypeKey key_of_type(const World& world, std::string_view name);

/// Throws if the entity has none.
template <class Component>
[[nodiscard]] Component& required_component(Entity entity) {
    auto* component = entity.get<Component>();
    if (component == nullptr) {
        refuse("{} has no {}", entity.name(), type_name<Component>);
    }
    return *component;
}

/// Sets the attributes that the table names.
void set_attributes(Plugin& plugin, const Any& table);

}  // namespace tenon::lua
