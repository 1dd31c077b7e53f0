#include "machine/missing_names.hpp"

#include "machine/binding.hpp"

#include <algorithm>

namespace tenon::lua {
namespace {

// Registry keys, which describe the last name that was not found.
constexpr const char* missing_name_key = "tenon.missing_name";
constexpr const char* missing_from_key = "tenon.missing_from";
constexpr const char* missing_title_key = "tenon.missing_title";

/// An `__index` function that gives nil. The upvalue is the table's name.
int note_missing_name(lua_State* lua) {
    lua_settop(lua, 2);
    lua_setfield(lua, LUA_REGISTRYINDEX, missing_name_key);
    lua_setfield(lua, LUA_REGISTRYINDEX, missing_from_key);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_setfield(lua, LUA_REGISTRYINDEX, missing_title_key);
    return 0;
}

void watch_table_on_top(lua_State* lua, std::string_view title) {
    const int table = lua_gettop(lua);
    const StackScope scope{lua};
    if (lua_istable(lua, table) && lua_getmetatable(lua, table) == 0) {
        lua_newtable(lua);
        push(lua, title);
        lua_pushcclosure(lua, &note_missing_name, 1);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, table);
    }
}

}  // namespace

void watch_missing_names(lua_State* lua) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        watch_table_on_top(lua, "tenon." + read_as<std::string>(lua, -2));
    }
    watch_table_on_top(lua, "tenon");
}

std::string missing_name_hint(lua_State* lua, std::string_view message) {
    if (!message.ends_with("')") || lua_checkstack(lua, 2 * LUA_MINSTACK) == 0) {
        return {};
    }
    const StackScope scope{lua};
    if (lua_getfield(lua, LUA_REGISTRYINDEX, missing_name_key) != LUA_TSTRING) {
        return {};
    }
    const auto name = read_as<std::string>(lua, -1);
    if (!message.ends_with(std::format(" a nil value (field '{}')", name)) ||
        lua_getfield(lua, LUA_REGISTRYINDEX, missing_from_key) != LUA_TTABLE) {
        return {};
    }
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            names.push_back(read_as<std::string>(lua, -2));
        }
    }
    std::ranges::sort(names);  // Lua's own order differs between runs.
    lua_getfield(lua, LUA_REGISTRYINDEX, missing_title_key);
    return std::format(": {} has no '{}'{}", read_as<std::string_view>(lua, -1), name,
                       Reflection::suggestion(name, names));
}

}  // namespace tenon::lua
