// Tasks, tweens and named timers in Lua. tests/world/scheduling/ covers what they share with C++.
#include "support/scripted_game.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class LuaTasks : public ::testing::Test, public ScriptedGame {
protected:
    /// Runs the code, from line 2, as a task of a component with some attributes. Returns what it printed.
    std::string run_task(std::string_view code, float seconds = 5) {
        load_scripts(
            {concat("local Run = tenon.component { name = 'Run', attributes = { { 'level', 0 }, { 'tint', "
                    "color(1, 1, 1) } } } function Run:on_start() tenon.start(self, function()\n",
                    code, "\nend) end function Run:ring() print('ring', tenon.world.time() // 1) end")});
        const Entity entity = game.world().create("Runner");
        add(entity, "Run");
        run(seconds);
        entity.destroy();
        return printed();
    }
};

TEST_F(LuaTasks, EachWaitEndsInItsFrame) {
    EXPECT_EQ(run_task(R"(
        local function note() print(tenon.world.frame()) end
        note() tenon.wait(0.5)
        note() tenon.wait_frames(3)
        note() tenon.wait_fixed_step()
        note() coroutine.yield()
        note() tenon.wait_until(function() return tenon.world.frame() >= 40 end)
        note() tenon.wait(tenon.start(self, tenon.wait_frames, 5))
        note() tenon.wait_for_level()
        note())"),
              "0\n29\n32\n33\n34\n40\n45\n45");
}

TEST_F(LuaTasks, EventsAndGroupsGiveTheirResults) {
    EXPECT_EQ(run_task(R"(
        self:after(1, function()
            self.entity:send("Hit", { amount = 1 })
            tenon.world.emit("Hit", { amount = 7 })
        end)
        print(tenon.wait_for("Hit", function(hit) return hit.amount > 5 end).amount)
        print(tenon.wait_any(function() tenon.wait(2) print("never") end, tenon.tween(self, "level", 3, 1)))
        tenon.wait_all { function() tenon.wait(1) print("b") end, function() print("a") end }
        print(self.level, pcall(tenon.wait, 0.1))
        self:after(0.5, function() tenon.world.emit("Hit", { amount = 9 }) end)
        print(tenon.wait_any("Hit", 0.2))
        local first, hit = tenon.wait_any("Hit", 1)
        print(first, hit.amount))"),
              "7\n2\na\nb\n3\ttrue\n2\n1\t9");
}

TEST_F(LuaTasks, TweensChangeAttributesFieldsTransformsAndCallFunctions) {
    EXPECT_EQ(run_task(R"(
        self.own = vec2(0, 0)
        local light, heard = self.entity:add("Light", { intensity = 0 }), nil
        local id = tenon.start(self, tenon.tween(self, "tint.a", 0, 1, "in_quad")
            :with(tenon.tween(self, "own", vec2(2, 4), 1))
            :with(tenon.tween(light, "intensity", 8, 1, tenon.curve { { 0, 0 }, { 1, 0.5 } }))
            :with(tenon.tween(self.entity, "position.y", 2, 0.5):from(1):relative())
            :with(tenon.tween_with(0, 10, 1, function(value) heard = value end))
            :and_then(tenon.tween(self, "level", 1, 1):ping_pong()))
        tenon.wait(0.5)
        print(string.format("%.2f %.2f %.2f %.2f", self.tint.a, self.own.y, self.entity.position.y, heard))
        tenon.wait(2.25)
        print(string.format("%.2f %.2f", light.intensity, self.level), tenon.is_running(self, id))
        self:cancel(id)
        print(tenon.is_running(self, id)))"),
              "0.75 2.00 3.00 5.00\n4.00 0.25\ttrue\nfalse");
}

TEST_F(LuaTasks, ATweenThatIsDroppedGivesOneWarningAndOneThatIsKeptGivesNone) {
    const std::string output = run_task(R"(for _ = 1, 3 do
            tenon.tween(self, "level", 1, 1):loop()
            tenon.wait(0.1)
        end
        self.kept = tenon.tween(self, "level", 1, 1))");
    EXPECT_THAT(output, ::testing::EndsWith(
                            "the tween at a.lua:3 was never started; pass it to tenon.start or tenon.wait"));
    EXPECT_THAT(output, ::testing::Not(HasSubstr("\n")));
}

TEST_F(LuaTasks, ALargeHeapGetsTheWarningForADroppedTweenInALaterFrame) {
    const std::string output = run_task(R"(self.ballast = string.rep("x", 8 << 20)
        tenon.tween(self, "level", 1, 1)
        tenon.wait_frames(1)
        self.later = tenon.tween(self, "level", 1, 1)
        tenon.wait_frames(1)
        self:cancel(tenon.start(self, self.later:loop()))
        self.later = nil
        while true do tenon.wait_frames(1) end)");
    EXPECT_THAT(output, ::testing::EndsWith(
                            "the tween at a.lua:3 was never started; pass it to tenon.start or tenon.wait"));
    EXPECT_THAT(output, ::testing::Not(HasSubstr("\n")));
}

TEST_F(LuaTasks, CancellingATaskClosesItsVariables) {
    EXPECT_EQ(run_task(R"(
        local id = tenon.start(self, function()
            local _ <close> = setmetatable({}, { __close = function() print("closed") end })
            tenon.wait(1)
            print("never")
        end)
        tenon.cancel(self, id)
        print("after"))"),
              "closed\nafter");
}

TEST_F(LuaTasks, ANamedTimerCallsAnyMethod) {
    EXPECT_EQ(run_task(R"(
        tenon.start_timer(self, "bell", 1.5, { call = "ring", repeats = true })
        print(tenon.timer_seconds_left(self, "bell"), tenon.timer_seconds_left(self, "other"))
        tenon.wait(3.5)
        tenon.stop_timer(self, "bell"))"),
              "1.5\tnil\nring\t1.0\nring\t3.0");
}

TEST_F(LuaTasks, SmoothingWorksOnNumbersAndVectors) {
    EXPECT_EQ(run_lua(R"(
        print(tenon.move_towards(1, 5, 1.5), tenon.move_towards(vec2(0, 0), vec2(6, 8), 5), tenon.eased("in_quad", 0.5))
        local value, velocity = tenon.smooth_damp(vec3(0), vec3(10, 0, 0), nil, 0.5, 1)
        print(string.format("%.3f %.3f", value.x, velocity.x))
        print(tenon.noise(1.5, { seed = 3 }) == tenon.noise(vec2(1.5, 0), { seed = 3 }), tenon.noise(1.5) == tenon.noise(2.5)))"),
              "2.5\tvec2(3, 4)\t0.25\n9.084 2.931\ntrue\tfalse");
}

TEST_F(LuaTasks, EachMistakeNamesItsLineAndItsCause) {
    for (const auto& [code, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"local missing missing.x = 1", "attempt to index a nil value"},
             {"while true do end", "the script ran too long"},
             {"tenon.wait('soon')", "should be a number of seconds, a tween or a task"},
             {"tenon.wait(function() end)", "for a condition, use tenon.wait_until"},
             {"tenon.wait_until(1 < 2)", "argument 1 of 'wait_until' should be a function"},
             {"tenon.start(function() end)", "pass 'self' first, as in tenon.start(self, ...)"},
             {"tenon.wait_all(true)", "part 1 of the wait should be"},
             {"coroutine.wrap(function() tenon.wait(1) end)()", "only a task can wait"},
             {"self:after(0, function() tenon.wait(1) end)", "only a task can wait"},
             {"string.gsub('a', 'a', function() tenon.wait(1) end)", "a task cannot wait inside a function"},
             {"tenon.wait_any()", "at least one"},
             {"tenon.wait_for_clip(self.entity)", "Runner has no Animator"},
             {"local _ = tenon.tween(self, 'levle', 1, 1)", "did you mean 'level'?"},
             {"local _ = tenon.tween(self, 'level', 1, 1, 'smooth')", "the easing should be one of 'linear'"},
             {"local _ = tenon.tween({}, 'x', 1, 1)", "the field 'x' should be a number"},
             {"local _ = tenon.tween(self, 'level', 1, 1).loop()", "with a colon"},
             {"local t = tenon.tween(self, 'level', 1, 1) for _ = 1, 99 do t = t:with(t) end",
              "at most 1000 steps"},
             {"tenon.start_timer(self, 'rign', 1)", "did you mean 'ring'?"},
             {"local function again() tenon.start(self, again) end again()", "infinite loop"}}) {
        const std::string error = run_task(concat("tenon.wait(0.1)\n", code), 0.5F);
        EXPECT_THAT(error, HasSubstr(cause));
        EXPECT_THAT(error, HasSubstr("a.lua:3: "));
    }
}

TEST_F(LuaTasks, AHotReloadEndsOnlyTheTasksThatWouldResumeInOldCode) {
    const auto door = [](std::string_view word) {
        return concat("local Door = tenon.component { name = 'Door' }\n",
                      "function Door:on_start() if not self.reloading then self.lift = 0\n",
                      "  tenon.start(self, tenon.tween(self, 'lift', 4, 2)) tenon.start_timer(self, "
                      "'report', 2.5) end end\n",
                      "function Door:report() print('", word, "', self.lift) end\n",
                      "function Door:open() tenon.wait(2) print('", word, "') end");
    };
    const std::string_view lever = R"(local Lever = tenon.component { name = 'Lever' }
        function Lever:on_start()
            tenon.start(self, function() self.entity:get('Door'):open() end)
            tenon.start(self, function() tenon.wait(2) print('lever') end)
        end)";
    load_scripts({door("old"), lever});
    const Entity entity = game.world().create("Gate");
    add(entity, "Door");
    add(entity, "Lever");
    run(1);
    load_scripts({door("new"), lever});
    EXPECT_THAT(printed(), ::testing::EndsWith("Lever: the hot reload ended a task that waited at a.lua:5"));
    run(2);
    EXPECT_EQ(printed(), "lever\nnew\t4");
}

}  // namespace
}  // namespace tenon::testing
