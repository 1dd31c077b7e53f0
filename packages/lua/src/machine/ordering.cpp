// Gives the keys of a table a deterministic order. Lua's own order depends on memory addresses.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace tenon::lua {
namespace {

struct Rank {
    int group = 0;
    long double number = 0;  // A long double can hold every integer and every double exactly.
    std::string_view text;

    auto operator<=>(const Rank&) const = default;
};

Rank rank_at(lua_State* lua, int index) {
    const auto of = [](int group, auto number) {
        return Rank{.group = group, .number = static_cast<long double>(number)};
    };
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? of(0, lua_tointeger(lua, index))
                                              : of(0, lua_tonumber(lua, index));
    case LUA_TSTRING:
        return {.group = 1, .text = read_as<std::string_view>(lua, index)};
    case LUA_TBOOLEAN:
        return of(2, lua_toboolean(lua, index));
    case LUA_TUSERDATA:
        return of(3, rank_of_userdata(lua, index));
    case LUA_TTHREAD:
        return of(4, Heap::creation_index_of(lua_getextraspace(lua_tothread(lua, index))));
    default:  // A C function may not be allocated, but it has a fixed address in its library.
        return lua_iscfunction(lua, index) != 0
                   ? of(5, std::bit_cast<std::uintptr_t>(lua_tocfunction(lua, index)))
                   : of(4, Heap::creation_index_of(lua_topointer(lua, index)));
    }
}

Pushed sorted_keys(lua_State* lua, Any table) {
    if (table.type() != LUA_TTABLE) {
        refuse("the argument of 'pairs' {}", Mismatch{lua, table.index, "a table"}.what());
    }
    push_sorted_keys(lua, table.index);
    return {};
}

int next_in_order(lua_State* lua) {
    lua_settop(lua, 2);
    push_table(lua, 1);
    lua_pushnil(lua);
    constexpr int table = 3;
    constexpr int best = 4;
    const std::optional<Rank> after = lua_isnil(lua, 2) ? std::nullopt : std::optional{rank_at(lua, 2)};
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (const Rank rank = rank_at(lua, -2);
            rank > after && (lua_isnil(lua, best) || rank < rank_at(lua, best))) {
            lua_copy(lua, -2, best);
        }
    }
    lua_pushvalue(lua, best);
    lua_rawget(lua, table);
    return 2;
}

/// Returns the text that `tostring` gives where standard Lua would print an address.
std::optional<std::string> describe_object(lua_State* lua, Any value) {
    const int type = value.type();
    if (type != LUA_TTABLE && type != LUA_TFUNCTION && type != LUA_TTHREAD) {
        return {};
    }
    return lua_typename(lua, type);
}

}  // namespace

void push_sorted_keys(lua_State* lua, int table) {
    make_stack_room(lua);
    table = lua_absindex(lua, table);
    std::vector<std::pair<Rank, lua_Integer>> ranks;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        ranks.emplace_back(rank_at(lua, -2), std::ssize(ranks) + 1);
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, std::ssize(ranks));
    }
    if (std::ranges::is_sorted(ranks)) {
        return;
    }
    std::ranges::sort(ranks);
    lua_createtable(lua, static_cast<int>(ranks.size()), 0);
    for (const auto& [index, entry] : std::views::enumerate(ranks)) {
        lua_rawgeti(lua, -2, entry.second);
        lua_rawseti(lua, -2, index + 1);
    }
    lua_remove(lua, -2);
}

void open_ordering(lua_State* lua) {
    lua_register(lua, "next", &host_function<next_in_order>);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, private_key);
    bind<sorted_keys>(lua, "sorted_keys");
    bind<describe_object>(lua, "describe");
    lua_pop(lua, 1);
}

}  // namespace tenon::lua
