#include "carried_state.hpp"

#include "components.hpp"

#include <bit>
#include <cmath>

namespace tenon::lua {
namespace {

using CarriedKind = CarriedValue::Kind;

/// Gives each table that it meets a number, and a place in the list at `queue`.
class Flattener {
public:
    Flattener(lua_State* lua, int queue) : lua_(lua), queue_(queue) {}

    CarriedValue table(int index) {
        const auto [entry, is_new] = numbers_.emplace(lua_topointer(lua_, index), std::ssize(numbers_));
        if (is_new) {
            lua_pushvalue(lua_, index);
            lua_rawseti(lua_, queue_, entry->second);
        }
        return {.kind = CarriedKind::table, .bits = entry->second};
    }

    CarriedValue value(int index) {
        const StackScope scope{lua_};
        if (const std::optional<ComponentHandle> handle = component_at(lua_, index)) {
            const Plugin* plugin = Reflection::find(handle->entity, handle->key, false);
            return plugin == nullptr ? CarriedValue{}
                                     : CarriedValue{.kind = CarriedKind::component,
                                                    .text = std::string{Reflection::type_of(*plugin)},
                                                    .entity = handle->entity};
        }
        if (const auto* handle = userdata_at<EntityHandle>(lua_, index)) {
            return {.kind = CarriedKind::entity, .entity = handle->entity};
        }
        if (const auto* vector = userdata_at<Vector>(lua_, index);
            vector != nullptr && std::isfinite(glm::length(vector->numbers))) {
            return {.kind = vector->is_color ? CarriedKind::color : CarriedKind::vector,
                    .bits = vector->size,
                    .numbers = vector->numbers};
        }
        switch (lua_type(lua_, index)) {
        case LUA_TBOOLEAN:
            return {.kind = CarriedKind::boolean, .bits = lua_toboolean(lua_, index)};
        case LUA_TNUMBER:
            return lua_isinteger(lua_, index) != 0
                       ? CarriedValue{.kind = CarriedKind::integer, .bits = lua_tointeger(lua_, index)}
                       : CarriedValue{.kind = CarriedKind::number,
                                      .bits = std::bit_cast<std::int64_t>(lua_tonumber(lua_, index))};
        case LUA_TSTRING:
            return {.kind = CarriedKind::text, .text = read_as<std::string>(lua_, index)};
        case LUA_TTABLE:
            push_table(lua_, index);
            return lua_getmetatable(lua_, -1) == 0 ? table(-1) : CarriedValue{};
        default:
            return {};
        }
    }

private:
    lua_State* lua_;
    int queue_;
    std::unordered_map<const void*, std::int64_t> numbers_;
};

void push_numbered_table(lua_State* lua, int tables, std::int64_t number) {
    if (lua_rawgeti(lua, tables, number) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, tables, number);
    }
}

void push_carried(lua_State* lua, int tables, const CarriedValue& value) {
    switch (value.kind) {
    case CarriedKind::boolean:
        push(lua, value.bits != 0);
        break;
    case CarriedKind::integer:
        push(lua, value.bits);
        break;
    case CarriedKind::number:
        lua_pushnumber(lua, std::bit_cast<double>(value.bits));
        break;
    case CarriedKind::text:
        push(lua, value.text);
        break;
    case CarriedKind::vector:
    case CarriedKind::color:
        push(lua, Vector{.numbers = value.numbers,
                         .size = static_cast<int>(value.bits),
                         .is_color = value.kind == CarriedKind::color});
        break;
    case CarriedKind::component: {
        const std::optional<TypeKey> key = Reflection::key_of(Machine::of(lua).world(), value.text);
        push(lua, key ? Reflection::find(value.entity, *key, false) : nullptr);
        break;
    }
    case CarriedKind::table:
        push_numbered_table(lua, tables, value.bits);
        break;
    default:
        push(lua, value.entity.entity());
        break;
    }
}

}  // namespace

CarriedState CarriedState::of_table(lua_State* lua, int self) {
    const StackScope scope{lua};
    self = lua_absindex(lua, self);
    lua_newtable(lua);
    const int queue = lua_gettop(lua);
    Flattener flattener{lua, queue};
    flattener.table(self);
    CarriedState state;
    for (std::int64_t number = 0; lua_rawgeti(lua, queue, number) != LUA_TNIL;
         ++number, lua_settop(lua, queue)) {
        push_sorted_keys(lua, queue + 1);
        for (lua_Integer place = 1; lua_rawgeti(lua, queue + 2, place) != LUA_TNIL;
             ++place, lua_pop(lua, 2)) {
            lua_pushvalue(lua, -1);
            lua_rawget(lua, queue + 1);
            state.fields.push_back(
                {.table = number, .key = flattener.value(queue + 3), .value = flattener.value(queue + 4)});
        }
    }
    return state;
}

void CarriedState::restore(lua_State* lua, int self) const {
    if (fields.empty()) {
        return;
    }
    const StackScope scope{lua};
    self = lua_absindex(lua, self);
    lua_newtable(lua);
    const int tables = lua_gettop(lua);
    lua_pushvalue(lua, self);
    lua_rawseti(lua, tables, 0);
    for (const CarriedField& field : fields) {
        push_numbered_table(lua, tables, field.table);
        push_carried(lua, tables, field.key);
        push_carried(lua, tables, field.value);
        if (!lua_isnil(lua, -2)) {
            lua_rawset(lua, -3);
        }
        lua_settop(lua, tables);
    }
}

}  // namespace tenon::lua
