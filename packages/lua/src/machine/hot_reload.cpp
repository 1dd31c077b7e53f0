#include "machine/hot_reload.hpp"

#include "api/components.hpp"

#include <map>

namespace tenon::lua {
namespace {

// Registry keys of two tables with weak keys. Both are recreated for each reload.
constexpr const char* successors_key = "tenon.successors";  // The new version of each table and function.
constexpr const char* upgraded_key = "tenon.upgraded";      // The tables that have been visited.

struct StashedSelves {
    std::map<std::uint64_t, CarriedSelf> by_ticket;
    std::uint64_t last_ticket = 0;
    bool any_claimed = false;  // A reload stores all tables before it claims any.
};

StashedSelves& stashed_selves() {
    thread_local StashedSelves all;
    return all;
}

/// A work list on the Lua stack, for traversals that could overflow the C++ stack if they were recursive.
class WorkList {
public:
    explicit WorkList(lua_State* lua) : lua_(lua), index_((lua_newtable(lua), lua_gettop(lua))) {}

    void add(int index) {
        lua_pushvalue(lua_, index);
        lua_rawseti(lua_, index_, ++size_);
    }

    /// Clears the stack above the list, and pushes the next value. Returns false if there is none.
    bool push_next() {
        lua_settop(lua_, index_);
        if (size_ == 0) {
            return false;
        }
        return lua_rawgeti(lua_, index_, size_--) != LUA_TNIL;
    }

private:
    lua_State* lua_;
    int index_;
    lua_Integer size_ = 0;
};

/// Pushes `table[key]`, and returns its type.
int push_entry(lua_State* lua, int table, int key) {
    lua_pushvalue(lua, key);
    return lua_rawget(lua, table);
}

/// Fills the table of successors, which maps old values to new ones, starting from one pair.
class Matcher {
public:
    Matcher(lua_State* lua, int successors) : lua_(lua), successors_(successors), pending_(lua) {}

    /// Pairs the two values on top of the stack, and pops them. The old value is the lower one.
    void pair_top_two() {
        const int old = lua_gettop(lua_) - 1;
        const int type = lua_type(lua_, old);
        if ((type == LUA_TTABLE || type == LUA_TFUNCTION) && lua_type(lua_, old + 1) == type &&
            lua_rawequal(lua_, old, old + 1) == 0 && push_entry(lua_, successors_, old) == LUA_TNIL) {
            pending_.add(old);
            lua_settop(lua_, old + 1);
            lua_rawset(lua_, successors_);
        }
        lua_settop(lua_, old - 1);
    }

    void run() {
        while (pending_.push_next()) {
            const int old = lua_gettop(lua_);
            push_entry(lua_, successors_, old);
            lua_istable(lua_, old) ? pair_fields(old, old + 1) : pair_upvalues(old, old + 1);
        }
    }

private:
    void pair_fields(int old, int fresh) {
        for (lua_pushnil(lua_); lua_next(lua_, old) != 0;) {
            push_entry(lua_, fresh, lua_gettop(lua_) - 1);
            pair_top_two();
        }
        if (lua_getmetatable(lua_, old) != 0 && lua_getmetatable(lua_, fresh) != 0) {
            pair_top_two();
        }
    }

    void pair_upvalues(int old, int fresh) {
        for (int place = 1; const char* name = lua_getupvalue(lua_, old, place);
             ++place, lua_settop(lua_, fresh)) {
            for (int other = 1; const char* candidate = lua_getupvalue(lua_, fresh, other); ++other) {
                if (*name != '\0' && std::string_view{name} == candidate) {
                    pair_top_two();
                    break;
                }
                lua_pop(lua_, 1);
            }
        }
    }

    lua_State* lua_;
    int successors_;
    WorkList pending_;
};

/// Also handles a metatable that was created for one object, as in `setmetatable({}, { __index = Bag })`.
void upgrade_metatable(lua_State* lua, int table, int successors) {
    const StackScope scope{lua};
    if (lua_getmetatable(lua, table) == 0) {
        return;
    }
    const int metatable = lua_gettop(lua);
    if (push_entry(lua, successors, metatable) == LUA_TTABLE) {
        lua_setmetatable(lua, table);
        return;
    }
    lua_pushliteral(lua, "__index");
    if (push_entry(lua, metatable, lua_gettop(lua)) != LUA_TNIL && lua_rawget(lua, successors) != LUA_TNIL) {
        lua_rawset(lua, metatable);
    }
}

}  // namespace

std::uint64_t stash_self(CarriedSelf carried) {
    StashedSelves& all = stashed_selves();
    if (std::exchange(all.any_claimed, false)) {
        all.by_ticket.clear();
    }
    all.by_ticket[++all.last_ticket] = std::move(carried);
    return all.last_ticket;
}

CarriedSelf claim_self(std::uint64_t ticket) {
    StashedSelves& all = stashed_selves();
    all.any_claimed = true;
    auto found = all.by_ticket.extract(ticket);
    return found ? std::move(found.mapped()) : CarriedSelf{};
}

void begin_upgrades(lua_State* lua) {
    make_weak_table(lua, successors_key, "k");
    make_weak_table(lua, upgraded_key, "k");
}

void upgrade_objects(const LuaRef& self, const LuaRef& old_class, const LuaRef& new_class) {
    lua_State* const lua = self.machine().lua();
    const StackScope scope{lua};
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, successors_key);
    const int successors = lua_gettop(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, upgraded_key);
    const int upgraded = lua_gettop(lua);

    Matcher matcher{lua, successors};
    old_class.push(lua);
    new_class.push(lua);
    matcher.pair_top_two();
    matcher.run();

    self.push(lua);
    const int first = lua_gettop(lua);
    WorkList tables{lua};
    const auto visit = [&](int index) {
        const StackScope inner{lua};
        // Skip another component's `self`. It is upgraded when that component is reloaded.
        if (lua_istable(lua, index) && !is_self(lua, index) && push_entry(lua, upgraded, index) == LUA_TNIL) {
            lua_pushvalue(lua, index);
            lua_pushboolean(lua, 1);
            lua_rawset(lua, upgraded);
            upgrade_metatable(lua, index, successors);
            tables.add(index);
        }
    };
    for (tables.add(first); tables.push_next();) {
        const int table = lua_gettop(lua);
        for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
            visit(table + 1);
            visit(table + 2);
        }
    }
}

}  // namespace tenon::lua
