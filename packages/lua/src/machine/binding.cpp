#include "machine/binding.hpp"

#include "api/components.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tenon::lua {
namespace {

std::string what_is_at(lua_State* lua, int index) {
    if (const auto* vector = userdata_at<Vector>(lua, index)) {
        return "a " + kind_of(*vector);
    }
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return "nil";
    case LUA_TNUMBER:
        return std::format("{}", lua_tonumber(lua, index));
    case LUA_TSTRING:
        return std::format("the string '{:.40}'", lua_tostring(lua, index));
    case LUA_TUSERDATA:
        return userdata_at<EntityHandle>(lua, index) != nullptr    ? "an entity"
               : userdata_at<TaskHandle>(lua, index) != nullptr    ? "a task"
               : luaL_testudata(lua, index, tween_type) != nullptr ? "a tween"
                                                                   : "a component";
    default:
        return std::format("a {}", luaL_typename(lua, index));
    }
}

}  // namespace

Mismatch::Mismatch(lua_State* lua, int index, std::string_view wanted)
    : std::runtime_error(std::format("should be {}, but is {}", wanted, what_is_at(lua, index))) {}

void detail::refuse_argument(lua_State* lua, int index, const Mismatch& mismatch) {
    lua_Debug frame{};
    lua_getstack(lua, 0, &frame);
    lua_getinfo(lua, "n", &frame);
    const std::string_view how = frame.namewhat;
    const char* const name = frame.name != nullptr ? frame.name : "the function";
    if (how == "metamethod") {
        refuse("an operand {}", mismatch.what());
    }
    if (how == "method" && index == 1) {
        refuse("'{}' is not a method; call it with a dot instead of a colon", name);
    }
    const bool forgot_colon =
        how == "field" && index == 1 && std::string_view{mismatch.what()}.starts_with("should be an entity");
    refuse("argument {} of '{}' {}{}", how == "method" ? index - 1 : index, name, mismatch.what(),
           forgot_colon ? "; call a method with a colon" : "");
}

void push_sealed_metatable(lua_State* lua, const char* type) {
    luaL_newmetatable(lua, type);
    set_field(lua, "__metatable", false);
}

void make_weak_table(lua_State* lua, const char* registry_key, const char* mode) {
    const StackScope scope{lua};
    lua_newtable(lua);
    lua_newtable(lua);
    set_field(lua, "__mode", std::string_view{mode});
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, registry_key);
}

int push_field(lua_State* lua, int table, std::string_view name) {
    table = lua_absindex(lua, table);
    push(lua, name);
    return lua_rawget(lua, table);
}

void push_table(lua_State* lua, int index, std::string_view wanted) {
    if (!lua_istable(lua, index)) {
        throw Mismatch{lua, index, wanted};
    }
    const int type = luaL_getmetafield(lua, index, "__data");
    if (type != LUA_TTABLE) {
        lua_pop(lua, type != LUA_TNIL ? 1 : 0);
        lua_pushvalue(lua, index);
    }
}

void push(lua_State* lua, double number) {
    if (constexpr double largest = 1e9; std::abs(number) < largest && number == std::floor(number)) {
        lua_pushinteger(lua, static_cast<lua_Integer>(number));
    } else {
        lua_pushnumber(lua, number);
    }
}

void push(lua_State* lua, const AssetRef& asset) {
    if (!asset) {
        lua_pushnil(lua);
        return;
    }
    lua_createtable(lua, 0, 2);
    set_field(lua, "path", asset.path);
    if (asset.id) {
        set_field(lua, "id", to_string(*asset.id));
    }
}

void read(lua_State* lua, int index, bool& flag) {
    if (!lua_isboolean(lua, index)) {
        throw Mismatch{lua, index, "true or false"};
    }
    flag = lua_toboolean(lua, index) != 0;
}

void read(lua_State* lua, int index, double& number) {
    if (lua_type(lua, index) != LUA_TNUMBER || std::isnan(lua_tonumber(lua, index))) {
        throw Mismatch{lua, index, "a number"};
    }
    number = lua_tonumber(lua, index);
}

void read(lua_State* lua, int index, float& number) {
    constexpr double largest = std::numeric_limits<float>::max();
    number = static_cast<float>(std::clamp(read_as<double>(lua, index), -largest, largest));
}

void read(lua_State* lua, int index, std::int64_t& number) {
    int is_whole = 0;
    const lua_Integer found = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (is_whole == 0) {
        throw Mismatch{lua, index, "a whole number"};
    }
    number = found;
}

void read(lua_State* lua, int index, int& number) {
    const auto wide = read_as<std::int64_t>(lua, index);
    if (!std::in_range<int>(wide)) {
        throw Mismatch{lua, index, "a smaller number"};
    }
    number = static_cast<int>(wide);
}

void read(lua_State* lua, int index, std::string_view& text) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        throw Mismatch{lua, index, "a string"};
    }
    std::size_t size = 0;
    const char* letters = lua_tolstring(lua, index, &size);
    text = {letters, size};
}

void read(lua_State* lua, int index, std::string& text) {
    text = read_as<std::string_view>(lua, index);
}

void read(lua_State* lua, int index, Entity& entity) {
    if (const auto* handle = userdata_at<EntityHandle>(lua, index)) {
        entity = handle->entity;
    } else if (const std::optional<ComponentHandle> component = component_at(lua, index)) {
        entity = component->entity;
    } else {
        throw Mismatch{lua, index, "an entity"};
    }
}

void read(lua_State* lua, int index, AssetRef& asset) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        asset = {.path = read_as<std::string>(lua, index)};
        return;
    }
    const StackScope scope{lua};
    push_table(lua, index, "an asset or its path");
    const Options fields{read_as<Any>(lua, -1), {"path", "id"}};
    const auto digits = fields.get<std::string>("id");
    Id id;
    const bool has_id =
        std::from_chars(digits.data(), std::to_address(digits.end()), id.value, 16).ec == std::errc{};
    asset = {.path = fields.get<std::string>("path"), .id = has_id ? std::optional{id} : std::nullopt};
}

void read(lua_State* lua, int index, Subscription& subscription) {
    if (const auto* task = userdata_at<TaskHandle>(lua, index)) {
        subscription = Subscription{task->rank};
    } else if (lua_isnoneornil(lua, index) || lua_type(lua, index) == LUA_TNUMBER) {
        subscription =
            static_cast<Subscription>(read_as<std::optional<std::int64_t>>(lua, index).value_or(0));
    } else {
        throw Mismatch{lua, index, "what tenon.start, after, every or listen returned"};
    }
}

Options::Options(const Any& table, std::initializer_list<const char*> known) : table_(table) {
    if (table.is_nil()) {
        return;
    }
    lua_State* const lua = table.lua;
    if (table.type() != LUA_TTABLE) {
        refuse("the options {}", Mismatch{lua, table.index, "a table"}.what());
    }
    const StackScope scope{lua};
    for (lua_pushnil(lua); lua_next(lua, table.index) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            continue;
        }
        if (const std::string_view name = lua_tostring(lua, -2); !std::ranges::contains(known, name)) {
            refuse("there is no option '{}'{}", name,
                   Reflection::suggestion(name, std::vector<std::string>{known.begin(), known.end()}));
        }
    }
}

}  // namespace tenon::lua
