#include "saving/top_level.hpp"

#include "machine/libraries.hpp"

namespace tenon::lua {
namespace {

/// For each file, `objects` has its tables and functions by name, `originals` has a copy of each of those
/// tables, and `locals` has the variables that its functions use.
constexpr std::string_view top_level_code = R"lua(
local private, debug, classes = ...
local sorted_keys, count_entries = private.sorted_keys, private.count_entries
local type, rawget, rawset, rawequal, ipairs, pcall, require = type, rawget, rawset, rawequal, ipairs, pcall, require
local number_type, sub, match = math.type, string.sub, string.match

local most_entries, longest_name, locals_name = 100000, 200, "(locals)"
local files, names = {}, debug.setmetatable({}, { __mode = "k" })
private.top_level_names = names

-- From the latest saved game: the current path of each script that has moved, and the changes that fit nothing.
local moved, unclaimed = {}, {}

function private.note_top_level(path, result)
    local file = { objects = {}, originals = { [locals_name] = {} }, locals = {} }
    files[path] = file
    local queue, room, seen_locals = {}, most_entries, {}

    local function add(value, name)
        local kind = type(value)
        if (kind ~= "table" and kind ~= "function") or #name > longest_name or file.objects[name] then return end
        if not names[value] then
            local size = kind == "table" and count_entries(value, room) or 0
            if size > room then return end
            room, names[value], queue[#queue + 1] = room - size, { path, name }, name
        end
        file.objects[name] = value
    end

    local function add_entries(object, name)
        local copy = {}
        file.originals[name] = copy
        for _, key in ipairs(sorted_keys(object)) do
            copy[key] = rawget(object, key)
            if type(key) == "string" or number_type(key) == "integer" then add(copy[key], name .. "." .. key) end
        end
    end

    local function add_locals(f)
        for index = 1, debug.getinfo(f, "u").nups do
            local name, value = debug.getupvalue(f, index)
            if not seen_locals[debug.upvalueid(f, index)] then
                seen_locals[debug.upvalueid(f, index)] = true
                while file.locals[name] do name = name .. "'" end
                file.locals[name], file.originals[locals_name][name] = { f, index }, value
                add(value, name)
            end
        end
    end

    for _, key in ipairs(sorted_keys(classes)) do
        if sub(key, 1, #path + 1) == path .. ":" then
            file.first_type = file.first_type or sub(key, #path + 2)
            add(classes[key], sub(key, #path + 2))
        end
    end
    add(result, "(module)")
    for _, name in ipairs(queue) do
        local object = file.objects[name]
        if type(object) == "table" then
            add_entries(object, name)
        elseif debug.getinfo(object, "S").source == "@" .. path then
            add_locals(object)
        end
    end
end

local function file_at(path)
    path = moved[path] or path
    if not files[path] then pcall(require, path) end
    return files[path]
end

-- A script has no id. If it moves, it is known by a type that it defines, or else by its file name.
local function mark_of(path) return files[path].first_type or match(path, "[^/]*$") end

function private.script_marks()
    local marks = {}
    for _, path in ipairs(sorted_keys(files)) do marks[path] = mark_of(path) end
    return marks
end

function private.find_moved_scripts(marks)
    moved = {}
    for _, saved_path in ipairs(sorted_keys(marks)) do
        for _, path in ipairs(type(saved_path) == "string" and not file_at(saved_path) and sorted_keys(files) or {}) do
            if not marks[path] and mark_of(path) == marks[saved_path] then moved[saved_path] = path end
        end
    end
end

function private.top_level_object(path, name)
    local file = file_at(path)
    return file and file.objects[name]
end

local function current_entries(file, name)
    if name ~= locals_name then return file.objects[name] end
    local values, _ = {}, nil
    for _, key in ipairs(sorted_keys(file.locals)) do
        _, values[key] = debug.getupvalue(file.locals[key][1], file.locals[key][2])
    end
    return values
end

local function set_entry(file, name, key, value)
    if name ~= locals_name then
        rawset(file.objects[name], key, value)
    elseif file.locals[key] then
        debug.setupvalue(file.locals[key][1], file.locals[key][2], value)
    end
end

local function changes_of(file, name)
    local current, original, changes = current_entries(file, name), file.originals[name], {}
    for _, key in ipairs(sorted_keys(current)) do
        local value, old = rawget(current, key), original[key]
        if not rawequal(value, old) and not (type(value) == "number" and value ~= value and old ~= old) then
            changes.set = changes.set or {}
            changes.set[key] = value
        end
    end
    for _, key in ipairs(sorted_keys(original)) do
        if rawget(current, key) == nil then
            changes.cleared = changes.cleared or {}
            changes.cleared[#changes.cleared + 1] = key
        end
    end
    return (changes.set or changes.cleared) and changes
end

local function table_at(parent, key)
    parent[key] = parent[key] or {}
    return parent[key]
end

local function current_changes()
    local all = {}
    for _, path in ipairs(sorted_keys(files)) do
        for _, name in ipairs(sorted_keys(files[path].originals)) do
            local changes = changes_of(files[path], name)
            if changes then table_at(all, path)[name] = changes end
        end
    end
    return all
end

-- Calls `visit` with the path, the name, the key and the value, which is nil for a key that was cleared.
local function each_change(all, visit)
    for _, path in ipairs(sorted_keys(all)) do
        for _, name in ipairs(sorted_keys(all[path])) do
            local changes = all[path][name]
            for _, key in ipairs(changes.cleared or {}) do visit(path, name, key, nil) end
            for _, key in ipairs(sorted_keys(changes.set or {})) do visit(path, name, key, changes.set[key]) end
        end
    end
end

local function add_change(all, path, name, key, value)
    local changes = table_at(table_at(all, path), name)
    if value == nil then
        table_at(changes, "cleared")[#changes.cleared + 1] = key
    else
        table_at(changes, "set")[key] = value
    end
end

function private.top_level_changes()
    local all = current_changes()
    each_change(unclaimed, function(...) add_change(all, ...) end)
    return sorted_keys(all)[1] and all
end

function private.apply_top_level_changes(all)
    each_change(current_changes(), function(path, name, key)
        set_entry(files[path], name, key, files[path].originals[name][key])
    end)
    unclaimed = {}
    each_change(all, function(path, name, key, value)
        local file = file_at(path)
        if file and file.originals[name] and (name ~= locals_name or file.locals[key]) then
            set_entry(file, name, key, value)
        else
            add_change(unclaimed, moved[path] or path, name, key, value)
        end
    end)
    return sorted_keys(unclaimed)
end
)lua";

/// Stops counting at one more than `most`.
std::int64_t count_entries(Any table, std::int64_t most) {
    const StackScope scope{table.lua};
    std::int64_t count = 0;
    for (lua_pushnil(table.lua); count <= most && lua_next(table.lua, table.index) != 0;
         lua_pop(table.lua, 1)) {
        ++count;
    }
    return count;
}

void push_private(lua_State* lua, const char* name) {
    make_stack_room(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, private_key);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

}  // namespace

void open_top_level(lua_State* lua) {
    luaL_loadbuffer(lua, top_level_code.data(), top_level_code.size(), "=tenon");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, private_key);
    bind<count_entries>(lua, "count_entries");
    lua_pushcfunction(lua, &luaopen_debug);
    lua_call(lua, 0, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, classes_key);
    lua_call(lua, 3, 0);
}

void note_top_level(lua_State* lua, const std::string& path) {
    push_private(lua, "note_top_level");
    push(lua, path);
    lua_pushvalue(lua, -3);
    Machine::of(lua).call(lua, 2, 0, nullptr);
}

std::optional<TopLevelName> top_level_name_of(lua_State* lua, int index) {
    const StackScope scope{lua};
    index = lua_absindex(lua, index);
    push_private(lua, "top_level_names");
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) != LUA_TTABLE) {
        return std::nullopt;
    }
    const auto parts = read_as<std::vector<std::string>>(lua, -1);
    return TopLevelName{.file = parts.front(), .name = parts.back()};
}

void push_top_level_object(lua_State* lua, const TopLevelName& name) {
    push_private(lua, "top_level_object");
    push(lua, name.file);
    push(lua, name.name);
    Machine::of(lua).call(lua, 2, 1, nullptr);
}

void push_top_level_changes(lua_State* lua) {
    push_private(lua, "top_level_changes");
    Machine::of(lua).call(lua, 0, 1, nullptr);
}

std::vector<std::string> apply_top_level_changes(lua_State* lua, int index) {
    const StackScope scope{lua};
    index = lua_absindex(lua, index);
    push_private(lua, "apply_top_level_changes");
    lua_pushvalue(lua, index);
    Machine::of(lua).call(lua, 1, 1, nullptr);
    return read_as<std::vector<std::string>>(lua, -1);
}

void push_script_marks(lua_State* lua) {
    push_private(lua, "script_marks");
    Machine::of(lua).call(lua, 0, 1, nullptr);
}

void find_moved_scripts(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    push_private(lua, "find_moved_scripts");
    lua_pushvalue(lua, index);
    Machine::of(lua).call(lua, 1, 0, nullptr);
}

}  // namespace tenon::lua
