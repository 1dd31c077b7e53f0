// tenon.store, the save data, and tenon.saves, the saved games. Values are stored in the same format as from
// C++, so each language can read what the other wrote.
#include "api/components.hpp"
#include "machine/libraries.hpp"
#include "values/attribute_values.hpp"

#include <tenon/saves.hpp>
#include <tenon/store.hpp>

#include <cmath>

namespace tenon::lua {
namespace {

ScriptValue to_stored(lua_State* lua, int index, int depth);

ScriptValue table_to_stored(lua_State* lua, int index, int depth) {
    if (constexpr int deepest = 32; depth > deepest) {
        refuse("the table to store contains itself, or is nested more than {} levels deep", deepest);
    }
    const StackScope scope{lua};
    push_table(lua, index);
    const int table = lua_gettop(lua);
    push_sorted_keys(lua, table);
    ScriptValue::List items;
    ScriptValue::Members members;
    for (lua_Integer place = 1; lua_rawgeti(lua, table + 1, place) != LUA_TNIL; ++place, lua_pop(lua, 2)) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        if (lua_isinteger(lua, -2) != 0 && lua_tointeger(lua, -2) == place) {
            items.push_back(to_stored(lua, table + 3, depth + 1));
        } else if (lua_type(lua, -2) == LUA_TSTRING && items.empty()) {
            members.emplace_back(read_as<std::string>(lua, -2), to_stored(lua, table + 3, depth + 1));
        } else {
            refuse("a table to store should be a list without gaps, or have only strings as its keys");
        }
    }
    return members.empty() ? ScriptValue{std::move(items)} : ScriptValue{std::move(members)};
}

ScriptValue to_stored(lua_State* lua, int index, int depth) {
    if (const auto* vector = userdata_at<Vector>(lua, index)) {
        ScriptValue::List numbers;
        numbers.reserve(4);
        for (int place = 0; place < vector->size; ++place) {
            numbers.emplace_back(double{vector->numbers[place]});
        }
        return {std::move(numbers)};
    }
    if (userdata_at<EntityHandle>(lua, index) != nullptr) {
        return {read_as<Entity>(lua, index)};
    }
    if (lua_isinteger(lua, index) != 0) {
        return {read_as<std::int64_t>(lua, index)};
    }
    if (lua_type(lua, index) == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, index))) {
        return {lua_tonumber(lua, index)};
    }
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return {read_as<bool>(lua, index)};
    case LUA_TSTRING:
        return {read_as<std::string>(lua, index)};
    case LUA_TTABLE:
        return table_to_stored(lua, index, depth);
    default:
        refuse("the value to store {}",
               Mismatch{lua, index, "a finite number, a string, a boolean, a vector, an entity or a table"}
                   .what());
    }
}

/// Pushes a stored value, merged over the fallback value at stack index `fallback`. The fallback also decides
/// whether a list of numbers is a vector.
struct StoredPusher {
    void operator()(std::monostate /*nothing*/) const { lua_pushvalue(lua, fallback); }

    template <class Plain>
    void operator()(const Plain& value) const {
        push(lua, value);
    }

    void operator()(const ScriptValue::List& items) const {
        const auto* like = userdata_at<Vector>(lua, fallback);
        if (items.empty()) {  // An empty list may also have been an empty table of named fields.
            (*this)(ScriptValue::Members{});
            return;
        }
        lua_newtable(lua);
        for (const auto& [index, item] : std::views::enumerate(items)) {
            lua_pushnil(lua);
            push_over_top(item);
            lua_rawseti(lua, -2, index + 1);
        }
        if (like != nullptr && std::ssize(items) == like->size) {
            Vector vector = *like;
            std::ranges::copy(read_as<std::vector<float>>(lua, -1), &vector.numbers.x);
            push(lua, vector);
            lua_remove(lua, -2);
        }
    }

    void operator()(const ScriptValue::Members& members) const {
        lua_newtable(lua);
        if (lua_istable(lua, fallback) && lua_rawlen(lua, fallback) == 0) {
            for (lua_pushnil(lua); lua_next(lua, fallback) != 0;) {
                lua_pushvalue(lua, -2);
                lua_insert(lua, -2);
                lua_rawset(lua, -4);
            }
        }
        for (const auto& [name, value] : members) {
            push(lua, name);
            push_field(lua, -2, name);
            push_over_top(value);
            lua_rawset(lua, -3);
        }
    }

    void push_over_top(const ScriptValue& value) const {
        make_stack_room(lua);
        std::visit(StoredPusher{.lua = lua, .fallback = lua_gettop(lua)}, value.content);
        lua_remove(lua, -2);
    }

    lua_State* lua;
    int fallback;
};

Pushed get_stored(World& world, std::string_view key, Any fallback) {
    std::visit(StoredPusher{.lua = fallback.lua, .fallback = fallback.index},
               Reflection::stored(world, key).content);
    return {};
}

void set_stored(World& world, std::string_view key, Any value) {
    value.is_nil() ? world.store().remove(key) : Reflection::store(world, key, read_stored(value));
}

bool save_game(World& world, std::string_view slot, Any fields) {
    return Reflection::save_game(world, slot, fields.is_nil() ? ScriptValue{} : read_stored(fields));
}

Pushed get_saved_fields(World& world, std::string_view slot, Any fallback) {
    std::visit(StoredPusher{.lua = fallback.lua, .fallback = fallback.index},
               Reflection::saved_fields(world, slot).content);
    return {};
}

Pushed list_slots(Saves& saves, lua_State* lua) {
    std::vector<SaveSlot> slots = saves.slots();
    push_value(lua, value_type<std::vector<SaveSlot>>(), &slots);
    return {};
}

}  // namespace

ScriptValue read_stored(const Any& value) {
    return to_stored(value.lua, value.index, 0);
}

void open_store(lua_State* lua) {
    const Section section{lua, "store"};
    bind<get_stored>(lua, "get");
    bind<set_stored>(lua, "set");
    bind<&Store::has>(lua, "has");
    bind<&Store::keys>(lua, "keys");
    bind<&Store::remove>(lua, "remove");
    bind<&Store::save>(lua, "save");
}

void open_saves(lua_State* lua) {
    const Section section{lua, "saves"};
    bind<save_game>(lua, "save");
    bind<&Saves::load>(lua, "load");
    bind<&Saves::remove>(lua, "remove");
    bind<&Saves::has>(lua, "has");
    bind<list_slots>(lua, "slots");
    bind<get_saved_fields>(lua, "fields");
    bind<&Saves::saving>(lua, "saving");
}

}  // namespace tenon::lua
