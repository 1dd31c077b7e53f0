#include "api/entities.hpp"

#include "api/components.hpp"
#include "machine/libraries.hpp"
#include "values/events.hpp"

#include <algorithm>

namespace tenon::lua {
namespace {

/// The registry key of the entity handles that scripts hold, indexed by entity key. Each entity has only one
/// handle, so a handle can be used as a table key.
constexpr const char* handles_key = "tenon.entities";

struct Property {
    std::string_view name;
    void (*get)(lua_State* lua, Entity entity) = nullptr;
    void (*set)(lua_State* lua, Entity entity) = nullptr;  // The value is on top of the stack.
};

template <auto Get>
void get_of_entity(lua_State* lua, Entity entity) {
    push(lua, std::invoke(Get, entity));
}

template <auto Get>
void get_of_transform(lua_State* lua, Entity entity) {
    push(lua, std::invoke(Get, entity.transform()));
}

template <auto Set>
void set_of_transform(lua_State* lua, Entity entity) {
    std::invoke(Set, entity.transform(), read_as<Vec3>(lua, -1));
}

void set_parent(lua_State* lua, Entity entity) {
    if (!entity.set_parent(read_as<std::optional<Entity>>(lua, -1).value_or(Entity{})) && entity) {
        refuse("{} cannot be a child of itself or of its own descendant", entity.name());
    }
}

constexpr std::array properties{
    Property{"position", get_of_transform<&Transform::position>, set_of_transform<&Transform::set_position>},
    Property{"rotation", get_of_transform<&Transform::euler_angles>,
             set_of_transform<&Transform::set_euler_angles>},
    Property{"scale", get_of_transform<&Transform::scale>, set_of_transform<&Transform::set_scale>},
    Property{"world_position", get_of_transform<&Transform::world_position>,
             set_of_transform<&Transform::set_world_position>},
    Property{"world_rotation",
             [](lua_State* lua, Entity entity) {
                 push(lua, to_euler_angles(entity.transform().world_rotation()));
             },
             [](lua_State* lua, Entity entity) {
                 entity.transform().set_world_rotation(from_euler_angles(read_as<Vec3>(lua, -1)));
             }},
    Property{"forward", get_of_transform<&Transform::forward>},
    Property{"right", get_of_transform<&Transform::right>},
    Property{"up", get_of_transform<&Transform::up>},
    Property{"name", get_of_entity<&Entity::name>,
             [](lua_State* lua, Entity entity) { entity.set_name(read_as<std::string_view>(lua, -1)); }},
    Property{"active", get_of_entity<&Entity::active>,
             [](lua_State* lua, Entity entity) { entity.set_active(read_as<bool>(lua, -1)); }},
    Property{"active_in_hierarchy", get_of_entity<&Entity::active_in_hierarchy>},
    Property{"parent", get_of_entity<&Entity::parent>, set_parent},
    Property{"kind", get_of_entity<&Entity::kind>},
    Property{"prefab", get_of_entity<&Entity::prefab>},
    Property{"id", [](lua_State* lua, Entity entity) { push(lua, to_string(entity.id())); }},
    Property{"exists", [](lua_State* lua, Entity entity) { push(lua, bool{entity}); }},
};

[[noreturn]] void refuse_property(lua_State* lua, std::string_view name) {
    luaL_getmetafield(lua, 1, "methods");
    push_sorted_keys(lua, -1);
    auto names = read_as<std::vector<std::string>>(lua, -1);
    names.append_range(entity_property_names());
    const std::string guess = Reflection::suggestion(name, names);
    refuse("an entity has no '{}'{}", name,
           guess.empty() ? "; for a component, use entity:get(\"Type\")" : guess);
}

/// The upvalue maps each name to a method, or to the index of a property.
int index_entity(lua_State* lua) {
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNUMBER) {
        properties.at(static_cast<std::size_t>(lua_tointeger(lua, -1))).get(lua, read_as<Entity>(lua, 1));
    } else if (type == LUA_TNIL) {
        detail::bound<+[](lua_State* state, Entity, std::string_view name) { refuse_property(state, name); }>(
            lua);
    }
    return 1;
}

/// Sets `__index` of the metatable on top of the stack, which must have its methods.
void bind_entity_index(lua_State* lua) {
    lua_newtable(lua);
    for (const auto [index, property] : std::views::enumerate(properties)) {
        push(lua, property.name);
        push(lua, index);
        lua_rawset(lua, -3);
    }
    push_field(lua, -2, "methods");
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_setfield(lua, -4, lua_tostring(lua, -2));
    }
    lua_pop(lua, 1);
    lua_pushcclosure(lua, &host_function<index_entity>, 1);
    lua_setfield(lua, -2, "__index");
}

void assign_to_entity(lua_State* lua, Entity entity, std::string_view name) {
    const auto* const property = std::ranges::find(properties, name, &Property::name);
    if (property == properties.end()) {
        refuse_property(lua, name);
    }
    if (property->set == nullptr) {
        refuse("an entity's '{}' cannot be set", name);
    }
    try {
        property->set(lua, entity);
    } catch (const Mismatch& mismatch) {
        refuse("an entity's '{}' {}", name, mismatch.what());
    }
}

Plugin* get_component(World& world, Entity entity, std::string_view type) {
    return Reflection::find(entity, key_of_type(world, type), false);
}

Plugin* get_in_parents(World& world, Entity entity, std::string_view type) {
    Plugin* const found = get_component(world, entity, type);
    return found != nullptr || !entity ? found : get_in_parents(world, entity.parent(), type);
}

std::vector<Entity> entities_below_with(World& world, Entity entity, std::string_view type) {
    return Reflection::entities_with(entity, key_of_type(world, type));
}

Plugin* get_in_children(World& world, Entity entity, std::string_view type) {
    const std::vector<Entity> found = entities_below_with(world, entity, type);
    return found.empty() ? nullptr : get_component(world, found.front(), type);
}

Plugin* add_component(World& world, Entity entity, std::string_view type, Any values) {
    Plugin* const plugin = Reflection::add(entity, key_of_type(world, type), type);
    if (plugin != nullptr && !values.is_nil()) {
        set_attributes(*plugin, values);
    }
    return plugin;
}

void send_event(Entity entity, std::string_view name, Any values) {
    with_event(name, values, [&](const AnyEvent& event) { Reflection::send(entity, event); });
}

template <auto Member>
auto on_transform(Entity entity, Vec3 vector) {
    return std::invoke(Member, entity.transform(), vector);
}

void bind_entity_methods(lua_State* lua) {
    const Section methods{lua, "methods"};
    bind<get_component>(lua, "get");
    bind<+[](World& world, Entity entity, std::string_view type) {
        return Reflection::find_all(entity, key_of_type(world, type), false);
    }>(lua, "get_all");
    bind<get_in_parents>(lua, "get_in_parents");
    bind<get_in_children>(lua, "get_in_children");
    bind<entities_below_with>(lua, "entities_with");
    bind<add_component>(lua, "add");
    bind<+[](World& world, Entity entity, std::string_view type) {
        return get_component(world, entity, type) != nullptr;
    }>(lua, "has");
    bind<+[](World& world, Entity entity, std::string_view type) {
        Reflection::remove(entity, key_of_type(world, type));
    }>(lua, "remove");
    bind<&Entity::call>(lua, "call");
    bind<&Entity::find>(lua, "find");
    bind<&Entity::children>(lua, "children");
    bind<&Entity::destroy>(lua, "destroy");
    bind<&Entity::destroy_after>(lua, "destroy_after");
    bind<send_event>(lua, "send");
    bind<on_transform<&Transform::translate>>(lua, "translate");
    bind<on_transform<&Transform::rotate>>(lua, "rotate");
    bind<on_transform<&Transform::to_world_point>>(lua, "to_world_point");
    bind<on_transform<&Transform::to_local_point>>(lua, "to_local_point");
    bind<on_transform<&Transform::to_world_direction>>(lua, "to_world_direction");
    bind<on_transform<&Transform::to_local_direction>>(lua, "to_local_direction");
    bind<+[](Entity entity, Vec3 point, std::optional<Vec3> up) {
        entity.transform().look_at(point, up.value_or(Vec3{0, 1, 0}));
    }>(lua, "look_at");
}

}  // namespace

std::vector<std::string> entity_property_names() {
    std::vector<std::string> names;
    names.reserve(properties.size());
    for (const Property& each : properties) {
        names.emplace_back(each.name);
    }
    return names;
}

void push(lua_State* lua, const Entity& entity) {
    entity ? push_even_if_gone(lua, entity) : lua_pushnil(lua);
}

void push_even_if_gone(lua_State* lua, const Entity& entity) {
    lua_getfield(lua, LUA_REGISTRYINDEX, handles_key);
    if (const auto key = static_cast<lua_Integer>(entity.key()); lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_userdata(lua, EntityHandle{.rank = entity.id().value, .entity = entity});
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_remove(lua, -2);
}

void open_entities(lua_State* lua) {
    make_weak_table(lua, handles_key, "v");

    const StackScope scope{lua};
    push_metatable_for<EntityHandle>(lua);
    bind<assign_to_entity>(lua, "__newindex");
    bind<+[](Entity entity) { return entity ? entity.name() : std::string{"a destroyed entity"}; }>(
        lua, "__tostring");
    bind_entity_methods(lua);
    bind_entity_index(lua);
}

}  // namespace tenon::lua
