// tenon.profiler: the zones and counters that a script marks.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"

#include <tenon/profiling.hpp>

namespace tenon::lua {
namespace {

/// A zone that is never closed needs no destructor, because the profiler ends it with the zone around it.
struct ScriptZone {
    static constexpr const char* type = "tenon.zone";

    std::uint64_t rank = 0;
    std::optional<ProfileZone> zone;
};

/// The registry key of a table with weak keys, which has the outermost zone of each coroutine.
constexpr const char* outermost_zones_key = "tenon.zones";

/// Pushes that table, and returns the running coroutine's outermost open zone, or null.
ScriptZone* outermost_zone(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, outermost_zones_key);
    lua_pushthread(lua);
    lua_rawget(lua, -2);
    auto* const found = userdata_at<ScriptZone>(lua, -1);
    lua_pop(lua, 1);
    return found != nullptr && found->zone ? found : nullptr;
}

Pushed begin_zone(lua_State* lua, std::string_view name) {
    emplace_userdata<ScriptZone>(lua, 0, creation_rank(lua)).zone.emplace(name);
    if (const StackScope scope{lua}; lua_isyieldable(lua) != 0 && outermost_zone(lua) == nullptr) {
        lua_pushthread(lua);
        lua_pushvalue(lua, -3);
        lua_rawset(lua, -3);
    }
    return {};
}

/// Replaces coroutine.yield, so that a zone does not go on to time the code that resumed the coroutine.
int end_zones_and_yield(lua_State* lua) {
    if (ScriptZone* const outermost = outermost_zone(lua)) {
        outermost->zone.reset();
    }
    lua_pop(lua, 1);
    return lua_yield(lua, lua_gettop(lua));
}

/// Accepts NaN, unlike other functions, because a counter such as `hits / shots` must not stop the game.
void set_counter(std::string_view name, Any value) {
    if (value.type() != LUA_TNUMBER) {
        refuse("the counter's value {}", Mismatch{value.lua, value.index, "a number"}.what());
    }
    profile_counter(name, lua_tonumber(value.lua, value.index));
}

int end_zone(lua_State* lua) {
    userdata_at<ScriptZone>(lua, 1)->zone.reset();
    return 0;
}

}  // namespace

void open_profiling(lua_State* lua) {
    {
        const StackScope scope{lua};
        push_metatable_for<ScriptZone>(lua);
        bind_raw<end_zone>(lua, "__close");
        bind<+[] { return std::string_view{"zone"}; }>(lua, "__tostring");

        make_weak_table(lua, outermost_zones_key, "k");
        lua_getglobal(lua, "coroutine");
        lua_pushcfunction(lua, &end_zones_and_yield);
        lua_setfield(lua, -2, "yield");
    }
    const Section profiler{lua, "profiler"};
    bind<begin_zone>(lua, "zone");
    bind<set_counter>(lua, "counter");
}

}  // namespace tenon::lua
