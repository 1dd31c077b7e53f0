#include "api/components.hpp"

#include "api/functions.hpp"
#include "machine/libraries.hpp"
#include "types/script_instance.hpp"
#include "values/attribute_values.hpp"
#include "values/events.hpp"

#include <tenon/geometry.hpp>
#include <tenon/plugin_access.hpp>

#include <algorithm>

namespace tenon::lua {
namespace {

ScriptInstance* own_component_at(lua_State* lua, int index) {
    const Machine& machine = Machine::of(lua);
    const void* const address = lua_topointer(lua, index);
    if (machine.caller() != nullptr && machine.caller()->has_self_at(address)) {  // The usual case.
        return machine.caller();
    }
    const auto found = machine.components.find(address);
    return found != machine.components.end() ? found->second : nullptr;
}

Plugin* find_plugin(lua_State* lua, const ComponentHandle& handle, bool for_writing) {
    return handle.is_system ? Reflection::find_system(Machine::of(lua).world(), handle.key)
                            : Reflection::find_exactly(handle.entity, handle.key, for_writing);
}

bool push_attribute(lua_State* lua, Plugin& plugin, std::string_view name) {
    bool found = false;
    Visitor picker{[&](std::string_view each, const ValueType& type, void* value) {
        if (!found && each == name) {
            found = true;
            push_value(lua, type, value);
        }
    }};
    Reflection::visit_attributes(plugin, picker);
    return found;
}

bool write_attribute(Plugin& plugin, std::string_view name, const Any& given) {
    bool found = false;
    const auto write = [&](std::string_view each, const ValueType& type, void* value) {
        if (each == name) {
            found = true;
            read_value(given.lua, given.index, type, value);
        }
    };
    try {
        Visitor picker{write, true};
        Reflection::visit_attributes(plugin, picker);
    } catch (const Mismatch& mismatch) {
        refuse("{}.{} {}", Reflection::type_of(plugin), name, mismatch.what());
    }
    return found;
}

[[noreturn]] void refuse_member(Plugin& plugin, std::string_view name) {
    refuse("{} has no attribute, action or function '{}'{}", Reflection::type_of(plugin), name,
           Reflection::suggestion(name, declared_members(plugin)));
}

Any upvalue(lua_State* lua, int number) {
    return {.lua = lua, .index = lua_upvalueindex(number)};
}

int access_attribute(lua_State* lua) {
    const auto name = read_as<std::string_view>(lua, lua_upvalueindex(2));
    if (lua_gettop(lua) == 0) {
        return push_attribute(lua, plugin_at(upvalue(lua, 1)), name) ? 1 : 0;
    }
    write_attribute(plugin_at(upvalue(lua, 1), true), name, {.lua = lua, .index = 1});
    return 0;
}

/// Replaces the copy on top of the stack with a view that writes changes back to the attribute.
void show_through_view(lua_State* lua, const Any& component, std::string_view name) {
    const int copy = lua_gettop(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, private_key);
    lua_getfield(lua, -1, "view");
    lua_pushvalue(lua, copy);
    push(lua, component);
    push(lua, name);
    lua_pushcclosure(lua, &host_function<access_attribute>, 2);
    Machine::of(lua).call(lua, 2, 1, nullptr);
}

int run_action(lua_State* lua) {
    push(lua, read_as<Entity>(lua, lua_upvalueindex(1)).call(lua_tostring(lua, lua_upvalueindex(2))));
    return 1;
}

/// Calls a component's function. The upvalues are the component and the function's name.
int run_function(lua_State* lua) {
    const auto name = read_as<std::string_view>(lua, lua_upvalueindex(2));
    Plugin& plugin = plugin_at(upvalue(lua, 1));
    const FunctionType* function = find_function(plugin, name);
    if (function == nullptr) {  // A hot reload has removed the function.
        refuse_member(plugin, name);
    }
    if (find_plugin_at(lua, 1, false) != &plugin) {
        refuse("call {} with a colon, as in target:{}(...)", Reflection::signature_of(plugin, *function),
               name);
    }
    return call_function(lua, plugin, *function, 2);
}

/// Pushes a member that every component has. An attribute with the same name takes priority.
bool push_common(lua_State* lua, const Any& component, Plugin& plugin, std::string_view name) {
    if (name == "entity") {
        push(lua, plugin.entity());
    } else if (name == "enabled") {
        push(lua, plugin.enabled());
    } else if (name == "reloading") {
        push(lua, plugin.reloading());
    } else if (name == "restoring" && plugin.restoring()) {  // Otherwise it is nil, like any unused field.
        push(lua, true);
    } else {
        luaL_getmetafield(lua, component.index, "methods");
        return push_field(lua, -1, name) != LUA_TNIL;
    }
    return true;
}

Pushed index_component(lua_State* lua, Any component, Any key) {
    const std::string_view name = key.type() == LUA_TSTRING ? read_as<std::string_view>(lua, key.index) : "";
    if (name == "exists") {
        const std::optional<ComponentHandle> handle = component_at(lua, component.index);
        push(lua, handle && find_plugin(lua, *handle, false) != nullptr);
        return {};
    }
    Plugin& plugin = plugin_at(component);
    if (push_attribute(lua, plugin, name)) {
        if (lua_istable(lua, -1)) {
            show_through_view(lua, component, name);
        }
        return {};
    }
    const ScriptInstance* own = own_component_at(lua, component.index);
    if (own == nullptr && find_function(plugin, name) != nullptr) {
        push(lua, component);
        push(lua, name);
        lua_pushcclosure(lua, &host_function<run_function>, 2);
        return {};
    }
    if ((own != nullptr && own->push_member(lua, name)) || push_common(lua, component, plugin, name) ||
        own != nullptr) {
        return {};
    }
    if (!std::ranges::contains(Reflection::actions_of(plugin), name)) {
        refuse_member(plugin, name);
    }
    push(lua, component);
    push(lua, std::format("{}.{}", Reflection::type_of(plugin), name));
    lua_pushcclosure(lua, &host_function<run_action>, 2);
    return {};
}

/// Handles what scripts read most from `self`, and leaves the rest to index_component().
int index_self(lua_State* lua) {
    ScriptInstance* const own = own_component_at(lua, 1);
    if (own == nullptr || lua_type(lua, 2) != LUA_TSTRING) {
        return detail::bound<index_component>(lua);
    }
    std::size_t size = 0;
    const char* const letters = lua_tolstring(lua, 2, &size);
    const std::string_view name{letters, size};
    if (name == "entity") {
        own->push_entity(lua);
        return 1;
    }
    AttributeValue* const attribute = own->find_attribute(name);
    return attribute != nullptr && push_plain_value(lua, *attribute->type, attribute->get())
               ? 1
               : detail::bound<index_component>(lua);
}

void assign_to_component(lua_State* lua, Any component, Any key, Any value) {
    const std::string_view name = key.type() == LUA_TSTRING ? read_as<std::string_view>(lua, key.index) : "";
    Plugin& plugin = plugin_at(component, true);
    if (write_attribute(plugin, name, value)) {
        return;
    }
    if (name == "enabled") {
        plugin.set_enabled(lua_toboolean(lua, value.index) != 0);
    } else if (name == "entity" || name == "exists" || name == "reloading") {
        refuse("a component's '{}' cannot be set", name);
    } else if (component.type() != LUA_TTABLE) {
        refuse_member(plugin, name);
    } else if (key.is_nil() || lua_rawequal(lua, key.index, key.index) == 0) {
        refuse("the key is nil or NaN");
    } else {
        lua_rawset(lua, component.index);
    }
}

bool components_equal(lua_State* lua, Any one, Any other) {
    return find_plugin_at(lua, one.index, false) == find_plugin_at(lua, other.index, false) &&
           component_at(lua, one.index) && component_at(lua, other.index);
}

std::string component_as_text(lua_State* lua, Any component) {
    const Plugin* plugin = find_plugin_at(lua, component.index, false);
    if (plugin != nullptr && component_at(lua, component.index)->is_system) {
        return std::format("the system {}", Reflection::type_of(*plugin));
    }
    return plugin != nullptr ? std::format("{} of {}", Reflection::type_of(*plugin), plugin->entity().name())
                             : "a destroyed component";
}

template <auto Begin>
std::uint64_t begin_timer(Any self, float seconds, Any function, const std::optional<std::string>& timing) {
    ScriptInstance& owner = owner_at(self);
    // The timer finds its component through the `self` table, which a hot reload passes to the new component.
    const auto run = [address = lua_topointer(self.lua, self.index), kept = keep_function(function)] {
        kept->machine().components.at(address)->run(*kept, [](lua_State* /*lua*/) { return 0; });
    };
    return std::to_underlying((owner.plugin().*Begin)(seconds, run, timing_named(timing)));
}

std::uint64_t begin_listening(Any self, std::string_view event, Any function) {
    ScriptInstance& owner = owner_at(self);
    return std::to_underlying(Reflection::listen(
        owner.plugin(), event, [&owner, kept = keep_function(function)](const AnyEvent& heard) {
            owner.run(*kept, [&](lua_State* lua) {
                push_event(lua, heard);
                return 1;
            });
        }));
}

/// Takes a change feed's changes. The upvalues are the `self` that owns the feed, and the feed's number.
int take_changes(lua_State* lua) {
    std::vector<ChangeFeed>& feeds = owner_at(upvalue(lua, 1)).feeds;
    const auto number = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(2)));
    if (number >= feeds.size()) {
        refuse("a reload has closed this feed; call tenon.world.watch again in on_start");
    }
    lua_newtable(lua);
    for (lua_Integer place = 0; const EntityChange& change : feeds[number].take()) {
        lua_createtable(lua, 0, 3);
        push_even_if_gone(lua, change.entity);
        lua_setfield(lua, -2, "entity");
        set_field(lua, "moved", change.moved);
        set_field(lua, "edited", change.edited);
        lua_rawseti(lua, -2, ++place);
    }
    return 1;
}

void bind_access(lua_State* lua) {
    bind<index_component>(lua, "__index");
    bind<assign_to_component>(lua, "__newindex");
    bind<component_as_text>(lua, "__tostring");
}

}  // namespace

bool is_self(lua_State* lua, int index) {
    const StackScope scope{lua};
    return lua_getmetatable(lua, index) != 0 && luaL_getmetatable(lua, self_type) != LUA_TNIL &&
           lua_rawequal(lua, -1, -2) != 0;
}

std::optional<ComponentHandle> component_at(lua_State* lua, int index) {
    if (const ScriptInstance* own = own_component_at(lua, index)) {
        return ComponentHandle{.entity = own->plugin().entity(),
                               .key = own->definition().key,
                               .is_system = own->definition().is_system};
    }
    const auto* handle = userdata_at<ComponentHandle>(lua, index);
    return handle != nullptr ? std::optional{*handle} : std::nullopt;
}

Plugin* find_plugin_at(lua_State* lua, int index, bool for_writing) {
    const ScriptInstance* own = own_component_at(lua, index);
    if (own != nullptr && !for_writing) {
        return &own->plugin();
    }
    const std::optional<ComponentHandle> handle = component_at(lua, index);
    Plugin* const found =
        handle ? find_plugin(lua, *handle, for_writing) : nullptr;  // This marks it as changed.
    return own != nullptr ? &own->plugin() : found;
}

std::vector<std::string> declared_members(Plugin& plugin) {
    std::vector<std::string> names = Reflection::actions_of(plugin);
    Visitor lister{
        [&](std::string_view each, const ValueType& /*type*/, void* /*value*/) { names.emplace_back(each); }};
    Reflection::visit_attributes(plugin, lister);
    names.append_range(std::views::transform(Reflection::functions_of(plugin), &FunctionType::name));
    return names;
}

Plugin& plugin_at(const Any& value, bool for_writing) {
    Plugin* const plugin = find_plugin_at(value.lua, value.index, for_writing);
    if (plugin == nullptr && luaL_getmetafield(value.lua, value.index, "methods") == LUA_TNIL) {
        refuse("this needs a component; call it with a colon, as in self:after(1, f)");
    }
    if (plugin == nullptr) {
        refuse("the component no longer exists; check its 'exists' field first");
    }
    return *plugin;
}

ScriptInstance& owner_at(const Any& self) {
    static_cast<void>(plugin_at(self));
    ScriptInstance* own = own_component_at(self.lua, self.index);
    if (own == nullptr) {
        refuse("this needs the 'self' of a Lua component or system");
    }
    return *own;
}

ScriptInstance& self_argument(const Any& self, std::string_view function) {
    if (!component_at(self.lua, self.index) && self.type() != LUA_TTABLE) {
        refuse("pass 'self' first, as in tenon.{}(self, ...)", function);
    }
    return owner_at(self);
}

std::shared_ptr<const LuaRef> keep_function(const Any& function) {
    if (function.type() != LUA_TFUNCTION) {
        refuse("the handler {}", Mismatch{function.lua, function.index, "a function"}.what());
    }
    return std::make_shared<const LuaRef>(function.lua, function.index);
}

Timing timing_named(const std::optional<std::string>& name) {
    if (name && name != "game" && name != "real") {
        refuse("the timing should be 'game' or 'real', but is '{}'", *name);
    }
    return name == "real" ? Timing::real : Timing::game;
}

TypeKey key_of_type(const World& world, std::string_view name) {
    const std::optional<TypeKey> key = Reflection::key_of(world, name);
    if (!key) {
        refuse("there is no type '{}'{}", name, Reflection::suggestion(name, Reflection::type_names(world)));
    }
    return *key;
}

Pushed watch_types(World& world, Any self, const std::vector<std::string>& types) {
    std::vector<TypeId> ids;
    ids.reserve(types.size());
    for (const std::string& type : types) {
        ids.push_back({.key = key_of_type(world, type)});
    }
    std::vector<ChangeFeed>& feeds = owner_at(self).feeds;
    feeds.push_back(Reflection::watch(world, std::move(ids)));
    push(self.lua, self);
    push(self.lua, feeds.size() - 1);
    lua_pushcclosure(self.lua, &host_function<take_changes>, 2);
    return {};
}

void set_geometry(Any self, Any table) {
    auto* component = dynamic_cast<ComponentPlugin*>(&plugin_at(self));
    if (component == nullptr) {
        refuse("only a component can supply geometry");
    }
    const Options given{table, {"positions", "normals", "uvs", "colors", "indices", "double_sided"}};
    Geometry geometry;
    given.take("positions", geometry.positions);
    given.take("normals", geometry.normals);
    given.take("uvs", geometry.uvs);
    given.take("colors", geometry.colors);
    given.take("double_sided", geometry.double_sided);
    for (const int index : given.get<std::vector<int>>("indices")) {
        if (index < 1 || index > std::ssize(geometry.positions)) {
            refuse("the index {} is out of range; the positions are numbered from 1 to {}", index,
                   geometry.positions.size());
        }
        geometry.indices.push_back(static_cast<std::uint32_t>(index - 1));
    }
    component->set_geometry(geometry);
}

void set_attributes(Plugin& plugin, const Any& table) {
    const StackScope scope{table.lua};
    push_table(table.lua, table.index);
    TableLoader loader{table.lua, -1};
    Reflection::visit_attributes(plugin, loader);
    loader.check_values();
    loader.check_names(Reflection::type_of(plugin));
}

void push(lua_State* lua, Plugin* plugin) {
    if (plugin == nullptr) {
        lua_pushnil(lua);
    } else if (auto* script = dynamic_cast<ScriptInstance*>(plugin);
               script == nullptr || !script->push_self(lua)) {
        const Entity entity = plugin->entity();
        const TypeKey key = PluginAccess::type_of(*plugin).key;
        push_userdata(lua, ComponentHandle{.rank = entity.id().value ^ std::to_underlying(key),
                                           .entity = entity,
                                           .key = key,
                                           .is_system = dynamic_cast<SystemPlugin*>(plugin) != nullptr});
    }
}

void open_components(lua_State* lua) {
    const StackScope scope{lua};
    push_metatable_for<ComponentHandle>(lua);
    bind_access(lua);
    bind<components_equal>(lua, "__eq");
    lua_newtable(lua);
    lua_setfield(lua, -2, "methods");

    push_sealed_metatable(lua, self_type);
    bind_access(lua);
    bind_raw<index_self>(lua, "__index");
    const Section methods{lua, "methods"};
    bind<begin_timer<&Plugin::after>>(lua, "after");
    bind<begin_timer<&Plugin::every>>(lua, "every");
    bind<begin_listening>(lua, "listen");
    bind<+[](Any self, Subscription running) { owner_at(self).plugin().cancel(running); }>(lua, "cancel");
    bind<+[](Any self, std::string_view text) { owner_at(self).plugin().log_info(text); }>(lua, "log_info");
    bind<+[](Any self, std::string_view text) { owner_at(self).plugin().log_warning(text); }>(lua,
                                                                                              "log_warning");
    bind<+[](Any self, std::string_view text) { owner_at(self).plugin().log_error(text); }>(lua, "log_error");
}

}  // namespace tenon::lua
