#include "machine/collector.hpp"

#include "machine/machine.hpp"

#include <tenon/profiling.hpp>

#include <algorithm>
#include <chrono>

namespace tenon::lua {
namespace {

constexpr std::chrono::microseconds slice_per_frame{2000};
constexpr std::size_t least_growth_bytes = std::size_t{256} << 10U;
constexpr std::size_t most_bytes_at_once = std::size_t{4} << 20U;

// The arguments of LUA_GCINC. A step is taken after every 2^step_size bytes of allocation, and the multiplier
// is how much work it does. Lua keeps a setting that is given as 0.
constexpr int unchanged = 0;
constexpr int slowest_multiplier = 1;
constexpr int lua_multiplier = 100;
constexpr int step_size = 14;

}  // namespace

void Collector::attach(lua_State* lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, &note_end_of_cycle, 1);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    plan_next_cycle(lua, least_growth_bytes);
}

int Collector::note_end_of_cycle(lua_State* lua) {
    auto& self = *static_cast<Collector*>(lua_touserdata(lua, lua_upvalueindex(1)));
    self.live_bytes_ = Machine::of(lua).heap().bytes();
    ++self.ended_cycles_;
    lua_getmetatable(lua, 1);
    lua_setmetatable(lua, 1);  // So that the next cycle finalizes the object again.
    return 0;
}

void Collector::plan_next_cycle(lua_State* lua, std::size_t live_bytes) {
    const std::size_t room = most_bytes_ - std::min(live_bytes, most_bytes_);
    const std::size_t growth = std::max(std::min(2 * live_bytes, room / 3), least_growth_bytes);
    start_bytes_ = live_bytes + growth;
    is_in_cycle_ = false;
    const auto fallback_percent =
        static_cast<int>(100 + std::min<std::size_t>(125 * growth / live_bytes, 250));
    lua_gc(lua, LUA_GCINC, fallback_percent, lua_multiplier, step_size);
}

void Collector::run_slice(lua_State* lua, std::size_t bytes) {
    if (!live_bytes_ && (is_in_cycle_ || bytes >= start_bytes_ || !waiting_.empty())) {
        const ProfileZone zone{"Lua garbage collection"};
        is_in_cycle_ = true;
        lua_gc(lua, LUA_GCINC, unchanged, slowest_multiplier, unchanged);
        const auto deadline = std::chrono::steady_clock::now() + slice_per_frame;
        while (!live_bytes_ && std::chrono::steady_clock::now() < deadline) {
            lua_gc(lua, LUA_GCSTEP, 0);
        }
    }
    if (const std::optional<std::size_t> live = std::exchange(live_bytes_, {})) {
        plan_next_cycle(lua, *live);
    }
    for (; !waiting_.empty() && waiting_.front().last_cycle <= ended_cycles_; waiting_.pop_front()) {
        waiting_.front().then(lua);
    }
}

void Collector::collect(lua_State* lua, std::size_t bytes, Continuation then) {
    if (bytes <= most_bytes_at_once) {
        lua_gc(lua, LUA_GCCOLLECT);
        then(lua);
    } else {
        // A cycle that is under way keeps what it has already marked, so it takes another one.
        waiting_.emplace_back(ended_cycles_ + 2, std::move(then));
    }
}

}  // namespace tenon::lua
