// Tests that garbage is collected, and that nothing else is.
#include "base/profiling/profile_totals.hpp"
#include "support/scripted_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

TEST(LuaCollector, TheHeapStaysSmallAndKeptValuesOfEverySizeStayIntact) {
    ScriptedGame test;
    test.game.start_profiling();
    test.load_scripts({R"(local Hoard = tenon.component { name = "Hoard" }
        function Hoard:on_start() self.kept = {} end
        function Hoard:on_update()
            for size = 1, 200 do
                local old = self.kept[size]
                assert(not old or (old.text == ("x"):rep(size) and #old == size and old[size] == vec3(size)))
                local new = { text = ("x"):rep(size) }
                for index = 1, size, 1 do new[index] = index == size and vec3(size) or index end
                self.kept[size] = new
            end
        end)"});
    test.add(test.game.world().create("Hoard"), "Hoard");
    double most_kibibytes = 0;
    for (int frame = 0; frame < 60; ++frame) {  // About 30 MiB of garbage.
        test.game.step();
        const Profiler& profiler = *test.game.profiler();
        for (const ProfileRow& memory :
             totals_by_name(profiler, profiler.frames().back(), {ZoneKind::counter})) {
            most_kibibytes = std::max(most_kibibytes, memory.total);
        }
    }
    EXPECT_EQ(test.printed(), "");
    EXPECT_THAT(most_kibibytes, ::testing::AllOf(::testing::Gt(400), ::testing::Lt(10'000)));
}

TEST(LuaCollector, OneCallCanDropMoreThanTheMemoryLimit) {
    ScriptedGame test;
    EXPECT_EQ(test.run_lua("local block = ('x'):rep(1 << 10) for _ = 1, 400 do local _ = block:rep(1 << 10) "
                           "end print('done')"),
              "done");
}

TEST(LuaCollector, TheOrderOfKeysDoesNotDependOnHowMuchWasAllocated) {
    ScriptedGame test;
    EXPECT_EQ(
        test.run_lua("local older, newer = vec2(2), vec2(1)\n"
                     "for key in pairs { [newer] = 1, [self.entity] = 1, [older] = 1 } do print(key) end"),
        "Runner\nvec2(2, 2)\nvec2(1, 1)");
}

TEST(LuaCollector, AnEntityKeepsOneHandleAndLosesItWhenDestroyed) {
    ScriptedGame test;
    EXPECT_EQ(test.run_lua("local marks = { [self.entity] = 'marked' }\n"
                           "for _ = 1, 100000 do local _ = vec3(1) end\n"
                           "print(marks[tenon.world.find('Runner')], marks[self.entity])\n"
                           "self.entity:destroy() assert(self.entity == nil)"),
              "marked\tmarked");
}

}  // namespace
}  // namespace tenon::testing
