// Lua's standard libraries, without the functions that access the outside system, bypass the limits, or would
// behave differently in a replay.
#include "machine/libraries.hpp"

#include "machine/binding.hpp"
#include "machine/missing_names.hpp"
#include "types/script_instance.hpp"

#include <tenon/diagnostic.hpp>

#include <algorithm>
#include <cstring>

namespace tenon::lua {
namespace {

/// The functions that must call back into Lua, and so are simpler to write in Lua. The chunk's argument is a
/// table of private helpers that scripts cannot see.
constexpr std::string_view prelude = R"lua(
local private = ...
local sorted_keys, describe, write_line = private.sorted_keys, private.describe, private.write_line
local metatable_of, set_metatable, to_text, format = private.metatable_of, setmetatable, tostring, string.format
local type, rawget, error, select, concat, unpack = type, rawget, error, select, table.concat, table.unpack

function pairs(t)
    local meta = metatable_of(t)
    if meta and rawget(meta, "__pairs") then return meta.__pairs(t) end
    local keys, place = sorted_keys(t), 0
    return function()
        while true do
            place = place + 1
            local key = keys[place]
            if key == nil then return nil end
            local value = rawget(t, key)
            if value ~= nil then return key, value end
        end
    end, t, nil
end
local pairs = pairs

function tostring(value)
    local meta = metatable_of(value)
    return not (meta and rawget(meta, "__tostring")) and describe(value) or to_text(value)
end
local tostring = tostring

local function as_texts(...)
    local texts = {...}
    for i = 1, select("#", ...) do texts[i] = tostring(texts[i]) end
    return texts
end
function print(...) write_line(concat(as_texts(...), "\t")) end

function string.format(pattern, ...)
    if type(pattern) == "string" and pattern:gsub("%%%%", ""):find("%%%-?%d*p") then
        error("scripts cannot format memory addresses, because they differ in a replay", 2)
    end
    local values, count = {...}, select("#", ...)
    for i = 1, count do
        if describe(values[i]) then values[i] = tostring(values[i]) end
    end
    return format(pattern, unpack(values, 1, count))
end

function setmetatable(t, meta)
    if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
        error("scripts cannot use __gc or __mode, because a replay could not repeat their effects", 2)
    end
    return set_metatable(t, meta)
end

-- A merge sort, because it is stable and because Lua's own sort uses the clock to choose pivots.
function table.sort(list, less)
    less = less or function(a, b) return a < b end
    local count, from, to, width = #list, table.move(list, 1, #list, 1, {}), {}, 1
    while width < count do
        for first = 1, count, 2 * width do
            local middle, beyond = math.min(first + width, count + 1), math.min(first + 2 * width, count + 1)
            local left, right = first, middle
            for i = first, beyond - 1 do
                if right < beyond and (left >= middle or less(from[right], from[left])) then
                    to[i], right = from[right], right + 1
                else
                    to[i], left = from[left], left + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    table.move(from, 1, count, 1, list)
end

local function same(a, b)
    if type(a) ~= "table" or type(b) ~= "table" then return a == b end
    for key, value in pairs(a) do
        if not same(value, b[key]) then return false end
    end
    return #sorted_keys(a) == #sorted_keys(b)
end

local function view_of(data, change)
    local function shown(value) return type(value) == "table" and view_of(value, change) or value end
    return set_metatable({}, {
        __data = data,
        __metatable = false,
        __len = function() return #data end,
        __index = function(_, key) return shown(data[key]) end,
        __newindex = function(_, key, value) change(data, key, value) end,
        __pairs = function(view)
            local step = pairs(data)
            return function()
                local key, value = step()
                return key, shown(value)
            end, view, nil
        end,
    })
end

-- A proxy for a list or struct attribute. `access(copy)` writes the attribute, and `access()` reads it.
function private.view(copy, access)
    local seen = copy
    return view_of(copy, function(part, key, value)
        if not same(access(), seen) then error("the attribute has changed since this was read; read it again", 3) end
        part[key] = value
        access(copy)
        seen = access()
    end)
end
)lua";

Pushed require_file(lua_State* lua, std::string name) {
    Machine& machine = Machine::of(lua);
    name = path_of_module(std::move(name));
    const ScriptFile* file = machine.sources().find(name);
    if (file == nullptr) {
        const std::vector<std::string> paths{
            std::from_range, std::views::transform(machine.sources().files(), &ScriptFile::path)};
        refuse("the project has no script '{}'{}", name, Reflection::suggestion(name, paths));
    }
    machine.require(lua, *file);
    return {};
}

void write_line(lua_State* lua, std::string_view line) {
    const Machine& machine = Machine::of(lua);
    if (machine.tools() != nullptr) {
        machine.tools()->print(line);
    } else if (machine.caller() != nullptr) {
        machine.caller()->plugin().log_info(line);
    } else if (machine.prompt_line) {
        machine.prompt_line->print(line);
    } else if (machine.has_world() && !machine.loading()) {
        log_message(machine.world(), Severity::info, {}, line);
    }
}

Pushed random_number(World& world, lua_State* lua, std::optional<int> one, std::optional<int> other) {
    const int least = other ? one.value_or(1) : 1;
    const std::optional<int> most = other ? other : one;
    if (!most) {
        push(lua, world.random().value());
    } else if (least <= *most) {
        push(lua, world.random().integer(least, *most));
    } else {
        refuse("the range from {} to {} is empty", least, *most);
    }
    return {};
}

int metatable_of(lua_State* lua) {
    return lua_getmetatable(lua, 1);
}

void open_standard(lua_State* lua) {
    for (const luaL_Reg& library : {luaL_Reg{"_G", luaopen_base},
                                    {"coroutine", luaopen_coroutine},
                                    {"math", luaopen_math},
                                    {"string", luaopen_string},
                                    {"table", luaopen_table},
                                    {"utf8", luaopen_utf8}}) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    // xpcall is removed because its error handler would run with instruction counting switched off.
    for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn", "xpcall"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
    lua_getglobal(lua, "string");
    set_field(lua, "dump", std::nullopt);
    lua_getglobal(lua, "math");
    bind<random_number>(lua, "random");
    bind<+[](World& world, std::int64_t seed) { world.random() = Random{static_cast<std::uint64_t>(seed)}; }>(
        lua, "randomseed");
    lua_pushglobaltable(lua);
    bind<require_file>(lua, "require");
    lua_pop(lua, 3);
}

}  // namespace

void open_libraries(lua_State* lua) {
    open_standard(lua);
    lua_newtable(lua);
    for (const auto open :
         {open_ordering,    open_vectors,    open_curves,   open_entities,     open_components,
          open_definitions, open_data_types, open_services, open_systems,      open_drawing,
          open_render,      open_content,    open_store,    open_saves,        open_smoothing,
          open_profiling,   open_waits,      open_tweens,   open_named_timers, open_tools}) {
        open(lua);
    }
    watch_missing_names(lua);
    lua_setglobal(lua, "tenon");

    luaL_loadbuffer(lua, prelude.data(), prelude.size(), "=tenon");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, private_key);
    bind<write_line>(lua, "write_line");
    lua_pushcfunction(lua, &metatable_of);
    lua_setfield(lua, -2, "metatable_of");
    lua_call(lua, 1, 0);
    open_top_level(lua);
}

}  // namespace tenon::lua
