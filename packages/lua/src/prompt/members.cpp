#include "prompt/members.hpp"

#include "api/components.hpp"
#include "api/entities.hpp"
#include "prompt/tokens.hpp"
#include "types/script_instance.hpp"

#include <algorithm>

namespace tenon::lua {
namespace {

/// Also ends a cycle of `__index` tables.
constexpr int longest_index_chain = 16;

void add_keys(lua_State* lua, int table, std::vector<std::string>& names) {
    const StackScope scope{lua};
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            names.push_back(read_as<std::string>(lua, -2));
        }
    }
}

/// Whether the engine, and not a script, decides what indexing the value gives.
bool is_engine_object(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TUSERDATA || component_at(lua, index);
}

void add_engine_members(lua_State* lua, int index, std::vector<std::string>& names) {
    const StackScope scope{lua};
    if (luaL_getmetafield(lua, index, "methods") == LUA_TTABLE ||
        luaL_getmetafield(lua, index, "__index") == LUA_TTABLE) {
        add_keys(lua, -1, names);
    }
    if (const auto* vector = userdata_at<Vector>(lua, index)) {
        const std::string_view letters = vector->is_color ? "rgba" : "xyzw";
        for (const char letter : letters.substr(0, static_cast<std::size_t>(vector->size))) {
            names.emplace_back(1, letter);
        }
    } else if (userdata_at<EntityHandle>(lua, index) != nullptr) {
        names.append_range(entity_property_names());
    } else if (Plugin* const plugin = find_plugin_at(lua, index, false)) {
        names.append_range(declared_members(*plugin));
        names.insert(names.end(), {"enabled", "entity", "exists"});
        if (lua_istable(lua, index)) {
            add_keys(lua, index, names);
            push_class(lua, owner_at({.lua = lua, .index = index}).definition());
            add_keys(lua, -1, names);
        }
    }
}

/// Calls `visit()` with the value on top of the stack, and then with each table that its `__index` leads to,
/// until that returns true. A view is replaced by its data.
template <class Visit>
void follow_index_chain(lua_State* lua, int value, Visit visit) {
    lua_pushvalue(lua, value);
    for (int step = 0; step < longest_index_chain; ++step) {
        make_stack_room(lua);
        if (lua_istable(lua, -1)) {
            push_table(lua, -1);
        }
        const int current = lua_gettop(lua);
        if (visit(current) || luaL_getmetafield(lua, current, "__index") != LUA_TTABLE) {
            return;
        }
    }
}

int index_object(lua_State* lua) {
    lua_gettable(lua, 1);
    return 1;
}

void push_engine_member(lua_State* lua, int object, int key) {
    lua_pushcfunction(lua, &index_object);
    lua_pushvalue(lua, object);
    lua_pushvalue(lua, key);
    try {
        Machine::of(lua).call(lua, 2, 1, nullptr);
    } catch (const ScriptError&) {
        lua_pushnil(lua);
    }
}

}  // namespace

std::vector<std::string> member_names(lua_State* lua, int index) {
    const StackScope scope{lua};
    std::vector<std::string> names;
    follow_index_chain(lua, index, [&](int current) {
        const bool is_object = is_engine_object(lua, current);
        if (is_object) {
            add_engine_members(lua, current, names);
        } else if (lua_istable(lua, current)) {
            add_keys(lua, current, names);
        }
        return is_object;
    });
    std::erase_if(names,
                  [](const std::string& name) { return !is_field_name(name) || name.starts_with("__"); });
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

void push_member_safely(lua_State* lua, int value, int key) {
    value = lua_absindex(lua, value);
    key = lua_absindex(lua, key);
    lua_pushnil(lua);
    const int result = lua_gettop(lua);
    const StackScope scope{lua};
    follow_index_chain(lua, value, [&](int current) {
        const bool is_object = is_engine_object(lua, current);
        if (is_object) {
            push_engine_member(lua, current, key);
            lua_replace(lua, result);
        } else if (lua_istable(lua, current)) {
            lua_pushvalue(lua, key);
            lua_rawget(lua, current);
            lua_replace(lua, result);
        }
        return is_object || !lua_isnil(lua, result);
    });
}

bool has_only_methods(lua_State* lua, int index) {
    return is_engine_object(lua, index) || lua_type(lua, index) == LUA_TSTRING;
}

}  // namespace tenon::lua
