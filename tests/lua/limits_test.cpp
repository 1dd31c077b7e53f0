// Tests the Lua sandbox, and that scripts are deterministic.
#include "support/scripted_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

TEST(LuaLimits, NothingReachesFilesProcessesOrLibraries) {
    ScriptedGame test;
    EXPECT_EQ(
        test.run_lua("print(io, os, package, debug, load, loadfile, dofile, string.dump, tenon.project)"),
        "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil");
    EXPECT_THAT(test.run_lua("require 'os'"), ::testing::HasSubstr("the project has no script 'os.lua'"));
    EXPECT_THAT(test.run_lua("setmetatable({}, { __gc = print })"), ::testing::HasSubstr("cannot use __gc"));
}

TEST(LuaLimits, AMistypedFunctionIsNilAndCallingItGivesASuggestion) {
    ScriptedGame test;
    EXPECT_EQ(test.run_lua("print(tenon.world.fnd, tenon.wrld)"), "nil\tnil");
    EXPECT_THAT(test.run_lua("local world = tenon.world world.fnd('A')"),
                ::testing::EndsWith("tenon.world has no 'fnd'; did you mean 'find'?"));
    EXPECT_THAT(test.run_lua("tenon.wrld.find('A')"), ::testing::EndsWith("did you mean 'world'?"));
    EXPECT_THAT(test.run_lua("local own = {} own.other()"), ::testing::EndsWith("(field 'other')"));
}

TEST(LuaLimits, WhatNeverEndsIsStoppedAtItsLine) {
    ScriptedGame test;
    for (const auto& [code, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
             {"while true do end", "infinite loop"},
             {"while true do pcall(function() while true do end end) end", "infinite loop"},
             {"while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
              "infinite loop"},
             {"local function deeper() return 1 + deeper() end deeper()", "stack overflow"},
         }) {
        EXPECT_THAT(test.run_lua(code),
                    ::testing::AllOf(::testing::HasSubstr("a.lua:2: "), ::testing::HasSubstr(complaint)));
    }
    EXPECT_THAT(
        test.run_lua("self:listen('Echo', function() tenon.world.emit('Echo') end) tenon.world.emit('Echo')"),
        ::testing::ContainsRegex("a.lua:1: .*in an infinite loop"));
    EXPECT_THAT(test.run_lua("local text = ('x'):rep(1 << 29)"), ::testing::HasSubstr("256 MiB"));
    EXPECT_EQ(test.run_lua("print('well')"), "well");
}

TEST(LuaLimits, OnlyTheScriptThatLoopsIsDisabled) {
    ScriptedGame test;
    test.load_scripts({R"(
        local Caller = tenon.component { name = "Caller" }
        function Caller:on_update() tenon.world.emit("Go") for _ = 1, 5000 do end print("on") end
        local Stuck = tenon.component { name = "Stuck" }
        function Stuck:on_start() self:listen("Go", function() repeat until false end) end)"});
    test.add(test.game.world().create("A"), "Caller");
    test.add(test.game.world().create("B"), "Stuck");
    test.game.step();
    EXPECT_THAT(test.printed(),
                ::testing::AllOf(::testing::StartsWith("a.lua:5: "), ::testing::EndsWith("\non")));
    test.game.step();
    EXPECT_EQ(test.printed(), "on");
}

TEST(LuaLimits, OrderAndRandomNumbersFollowNoAddress) {
    constexpr std::string_view code = R"(
        local first, second = {}, function() end
        local mixed, seen = { 7, 8, zebra = "z", apple = "a", [second] = "f", [first] = "t", [true] = "b", [-1] = "n" }, {}
        for _, value in pairs(mixed) do seen[#seen + 1] = value end
        for _, value in next, mixed do seen[#seen + 1] = value end
        local people = {}
        for index = 1, 300 do people[index] = { age = index % 3, index = index } end
        table.sort(people, function(a, b) return a.age < b.age end)
        print(table.concat(seen), first, ("%s"):format(second), people[1].index, people[100].index, people[300].index)
        print(math.random(1000000), math.random()))";
    const std::string once = ScriptedGame{}.run_lua(code);
    EXPECT_THAT(once, ::testing::StartsWith("n78azbtfn78azbtf\ttable\tfunction\t3\t300\t299\n"));
    EXPECT_EQ(ScriptedGame{}.run_lua(code), once);
    EXPECT_NE(ScriptedGame{{.seed = 2}}.run_lua(code), once);
}

}  // namespace
}  // namespace tenon::testing
