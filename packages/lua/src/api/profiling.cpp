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

Pushed begin_zone(lua_State* lua, std::string_view name) {
    emplace_userdata<ScriptZone>(lua, 0, creation_rank(lua)).zone.emplace(name);
    return {};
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
    }
    const Section profiler{lua, "profiler"};
    bind<begin_zone>(lua, "zone");
    bind<set_counter>(lua, "counter");
}

}  // namespace tenon::lua
