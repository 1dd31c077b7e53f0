// Lua: a frame of many small components, and the pauses of the garbage collector.
#include "base/os/faults/crash_guard.hpp"
#include "base/profiling/profile_totals.hpp"
#include "started_game.hpp"

#include <tenon/scripting.hpp>

namespace tenon::bench {
namespace {

/// A started game with one script, which defines the component `Script`.
struct LuaGame : StartedGame {
    explicit LuaGame(std::string script) {
        const auto types = std::const_pointer_cast<Registry>(registry_with("lua"));
        const std::vector files{ScriptFile{.path = "script.lua", .text = std::move(script)}};
        require(types->add(*types->languages().front(), files, folder.path, nullptr).empty(),
                "the script loads");
        game.world().set_registry(types);
    }

    Entity add(Entity parent = {}) {
        const Entity entity = game.world().create("Scripted", parent);
        Reflection::add(entity, Reflection::key_of(game.world(), "Script").value(), "Script");
        return entity;
    }
};

/// The figure is the mean of 20 frames, so that it includes garbage collection. A `loop_limit` of 0 turns off
/// the limits on a call, as an exported game does.
double time_moving_scripts(std::int64_t count, double loop_limit) {
    const double former_limit = os::loop_limit();
    os::set_loop_limit(loop_limit);
    LuaGame lua{R"(
local Script = tenon.component { name = "Script", attributes = {
    { "speed", 1.5 }, { "health", 100, type = "integer" }, { "active", true }, { "direction", vec3(1, 0.5, -0.25) } } }
function Script:on_update(seconds)
    self.entity:translate(self.direction * (self.speed * seconds))
    local _ = self.entity.world_position
end)"};
    Entity group;
    for (std::int64_t index = 0; index < count; ++index) {
        const Entity added = lua.add(index % 100 == 0 ? Entity{} : group);
        group = index % 100 == 0 ? added : group;
    }
    constexpr int frames = 20;
    lua.game.step();
    Best product;
    for (int run = 0; run < 3; ++run) {
        product.time([&] {
            for (int frame = 0; frame < frames; ++frame) {
                lua.game.step();
            }
        });
    }
    os::set_loop_limit(former_limit);
    const double expected = 1.5 * lua.game.world().time();
    require(lua.log.errors() == 0 && std::abs(group.transform().position().x - expected) < 1e-3,
            "the entities move");
    return product.milliseconds() / frames;
}

void lua_moving_frame(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.counters["tenon_ms"] = time_moving_scripts(state.range(0), 0);
        state.counters["with_limits_ms"] = time_moving_scripts(state.range(0), 5);
    }
}
BENCHMARK(lua_moving_frame)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The script keeps 100 MiB in lists of 1,000 small tables. Each frame replaces 1,000 of those, and drops
/// 2,000 vectors. The figure is by how much the slowest frame exceeds the median one.
void lua_collection(benchmark::State& state) {
    LuaGame lua{R"(
local Script = tenon.component { name = "Script" }
local function new_list()
    local list = {}
    for index = 1, 1000 do list[index] = { id = index, weight = index / 2 } end
    return list
end
function Script:on_start()
    self.lists = {}
    for index = 1, 875 do self.lists[index] = new_list() end
end
function Script:on_update()
    self.lists[math.random(#self.lists)] = new_list()
    local sum = vec3(0)
    for _ = 1, 1000 do sum = sum + vec3(1) end
end)"};
    lua.add();
    lua.game.start_profiling();
    lua.game.step();
    std::vector<Best> frames(static_cast<std::size_t>(state.range(0)));
    std::vector<double> kibibytes;
    while (state.KeepRunning()) {
        for (Best& frame : frames) {
            frame.time([&] { lua.game.step(); });
            const Profiler& profiler = *lua.game.profiler();
            kibibytes.push_back(
                totals_by_name(profiler, profiler.frames().back(), {ZoneKind::counter}).at(0).total);
        }
    }
    const auto shrinks = std::ranges::count(kibibytes | std::views::pairwise_transform(std::greater{}), true);
    require(lua.log.errors() == 0 && std::ranges::min(kibibytes) > 100 * 1024 && shrinks > 0,
            "the heap is that large, and garbage is collected");
    std::ranges::sort(frames, {}, &Best::milliseconds);
    state.counters["tenon_ms"] = frames.back().milliseconds() - frames[frames.size() / 2].milliseconds();
    state.counters["median_ms"] = frames[frames.size() / 2].milliseconds();
    state.counters["peak_mib"] = std::ranges::max(kibibytes) / 1024;
}
BENCHMARK(lua_collection)->Arg(3000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
