// The fields and variables of scripts in saved games.
#include "document/shape.hpp"
#include "runtime/saves/saved_games.hpp"
#include "support/project_game.hpp"
#include "support/replaced.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct LuaSaves : ::testing::Test, ProjectGame {
    /// Runs `first` in the on_start of the entity A, saves, and runs `restored` there in a new game.
    std::string round_trip(std::string_view top_level, std::string_view first, std::string_view restored) {
        folder.write("a.lua",
                     concat("local T = tenon.component { name = 'T' }\n", top_level,
                            "\nfunction T:on_start()\n",
                            "if self.entity.name ~= 'A' then return end local b = tenon.world.find('B')\n",
                            "if not self.restoring then\n", first, "\nelse\n", restored, "\nend end"));
        write_scene(
            R"("1": {"name": "A", "components": {"T": {}}}, "2": {"name": "B", "components": {"T": {}, "Light": {}}})");
        start();
        run(6);
        const Value saved = save();
        start_from();
        std::string printed = messages();
        EXPECT_EQ(to_json(save("again")), to_json(saved));
        return printed;
    }
};

TEST_F(LuaSaves, PlainValuesKeepTheirTypes) {
    EXPECT_EQ(
        round_trip(
            "",
            R"(self.values = { 3, 3.0, 0.1, 1 << 62, 1 / 0, -1 / 0, false, "text", "\xff\0", vec2(1, 2), color(1, 0, 0.1) }
                                self.nan, self["$type"], self.keyed = 0 / 0, "mine", { [2] = "two", [true] = 1, [b] = {}, ["$entity"] = "1" })",
            R"(local v = self.values
                            print(v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8], v[9] == "\xff\0", v[10] == vec2(1, 2), v[11] == color(1, 0, 0.1))
                            print(self.nan ~= self.nan, self["$type"], self.keyed[2], self.keyed[true], #self.keyed[b], self.keyed["$entity"]))"),
        "'A': T: 3\t3.0\t0.1\t4611686018427387904\tinf\t-inf\tfalse\ttext\ttrue\ttrue\ttrue\n'A': T: "
        "true\tmine\ttwo\t1\t0\t1");
}

TEST_F(LuaSaves, ReferencesSharedTablesLoopsAndLongChainsComeBack) {
    EXPECT_EQ(round_trip("", R"(local gone = tenon.world.create("Gone") gone:destroy()
                                self.list = { b, gone, b:get("T"), b:get("Light"), tenon.service("tenon.physics") }
                                self.bag = {} self.bag.bag = self.bag b:get("T").bag = self.bag
                                for i = 1, 2000 do self.chain = { next = self.chain, value = i } end)",
                         R"(local list, sum, link = self.list, 0, self.chain
                            while link do sum, link = sum + link.value, link.next end
                            print(list[1] == b, list[2].exists, rawequal(list[3], b:get("T")), list[4].entity.name, list[5])
                            print(self.bag.bag == b:get("T").bag, self.bag == self.bag.bag, sum))"),
              "'A': T: true\tfalse\ttrue\tB\tthe system tenon.physics\n'A': T: true\ttrue\t2001000");
}

TEST_F(LuaSaves, ObjectsKeepTheirClassesAndModulesKeepWhatPlayChanged) {
    folder.write("bag.lua", R"(local Bag = { made = 0, limit = 5, temporary = true } Bag.__index = Bag
        local last
        function Bag.new(n) Bag.made, Bag.temporary, last = Bag.made + 1, nil, setmetatable({ n = n }, Bag) return last end
        function Bag:count() return self.n end
        function Bag.last() return last end
        return Bag)");
    EXPECT_EQ(round_trip("local Bag = require 'bag' local states = { idle = function() return 'idle' end }",
                         "self.bag, self.state, score = Bag.new(4), states.idle, 9 self.other = "
                         "setmetatable({ n = 2 }, { __index = Bag })",
                         "print(self.bag:count(), self.other:count(), self.state == states.idle, Bag.made, "
                         "Bag.temporary, Bag.last() == self.bag, score)"),
              "'A': T: 4\t2\ttrue\t1\tnil\ttrue\t9");
    EXPECT_THAT(folder.read(".tenon/store.saves/slot.save"), ::testing::Not(::testing::HasSubstr("limit")));
}

TEST_F(LuaSaves, ALoadUndoesLaterChangesToVariablesEvenIfTheScriptsKeepRunning) {
    folder.write(
        "a.lua",
        R"(local Keep, T, count = tenon.system { name = "Keep", not_saved = true }, tenon.component { name = "T" }, 0
        function Keep:on_start() end
        function T:on_update() count = count + 1 print(count) end)");
    write_scene(R"("1": {"name": "A", "components": {"T": {}}})");
    start();
    save();
    run(1);
    world().saves().load("slot");
    run(2);
    EXPECT_EQ(messages(), "'A': T: 1\n'A': T: 2\n'A': T: 1");
}

TEST_F(LuaSaves, TopLevelValuesFollowAMovedScriptAndOutlastARenamedVariable) {
    const auto script = [](std::string_view variable) {
        return concat("local T = tenon.component { name = 'T' } local tally = require(MODULE)\n"
                      "local items = { sword = {} } local ",
                      variable, " = 0\n", "function T:on_start() if self.restoring then print(", variable,
                      ", self.held == items.sword, tally.coins)\n"
                      "else ",
                      variable, ", self.held, tally.coins = 3, items.sword, 8 end end");
    };
    folder.write("a.lua", replaced(script("kills"), "MODULE", "'tally'"));
    folder.write("tally.lua", "return { coins = 0 }");
    write_scene(R"("1": {"name": "A", "components": {"T": {}}})");
    start();
    save();

    std::filesystem::remove(folder / "a.lua");
    std::filesystem::remove(folder / "tally.lua");
    folder.write("modules/tally.lua", "return { coins = 0 }");
    const auto load_with = [&](std::string_view variable) {
        folder.write("moved/b.lua", replaced(script(variable), "MODULE", "'modules.tally'"));
        start_from();
        save();
        return messages();
    };
    EXPECT_EQ(load_with("kills"), "'A': T: 3\ttrue\t8");
    EXPECT_THAT(load_with("defeats"),
                ::testing::AllOf(::testing::HasSubstr("values of moved/b.lua that no longer exist"),
                                 ::testing::HasSubstr("T: 0\ttrue\t8")));
    EXPECT_EQ(load_with("kills"), "'A': T: 3\ttrue\t8");
}

TEST_F(LuaSaves, TweensOfFieldsAndTheirHandlesContinue) {
    EXPECT_EQ(
        round_trip("function T:on_update() if tenon.world.frame() == 29 and self.x then "
                   "print(math.floor(self.x + 0.5)) self:cancel(self.t) end "
                   "if tenon.world.frame() == 59 and self.x then print(math.floor(self.x + 0.5)) end end",
                   "self.x = 0 self.t = tenon.start(self, tenon.tween(self, 'x', 100, 1))", ""),
        "");
    run(60);
    EXPECT_EQ(messages(), "'A': T: 50\n'A': T: 50");
}

TEST_F(LuaSaves, AClosureIsNamedAndLeftOut) {
    EXPECT_EQ(round_trip("", "self.hooks = { name = 'kept', done = function() return b end }",
                         "print(self.hooks.name, self.hooks.done)"),
              "'A': T: 'done' is not saved, because it holds a function that was created during play\n'A': "
              "T: kept\tnil");
}

TEST_F(LuaSaves, SlotsHaveFieldsAndDates) {
    round_trip("", "", "");
    folder.write("menu.lua", R"(local M = tenon.system { name = "Menu" }
        function M:on_start()
            tenon.saves.save("mine", { place = "Cave", at = vec3(1, 2, 3) })
            self:listen("SaveWritten", function()
                local slot = tenon.saves.slots()[1]
                local fields = tenon.saves.fields(slot.name, { at = vec3(0), coins = 5 })
                print(slot.name, #slot.date, slot.problem, fields.place, fields.at.z, fields.coins, tenon.saves.has("none"))
            end)
        end)");
    start();
    run(1);
    EXPECT_EQ(messages(), "Menu: mine\t16\tnil\tCave\t3\t5\tfalse");
}

/// Replaces one value inside `value` with one from elsewhere in `whole`, or with a random one.
Value mutated(const Value& value, const Value& whole, Random& random) {
    const auto pick_inner = [&random](const Value& container) -> std::string {
        return container.is_array() ? concat(random.below(container.items().size()))
                                    : std::string{random.pick(container.members()).name()};
    };
    const auto has_inner = [](const Value& container) {
        return !container.items().empty() || !container.members().empty();
    };
    if (has_inner(value) && !random.one_in(12)) {
        const FieldPath path{pick_inner(value)};
        return with_field(value, path, mutated(field_at(value, path), whole, random));
    }
    Value other = whole;
    while (has_inner(other) && !random.one_in(8)) {
        other = Value{field_at(other, FieldPath{pick_inner(other)})};
    }
    return random.one_in(3) ? random.value(1) : random.one_in(4) ? Value{} : other;
}

TEST_F(LuaSaves, ARandomlyDamagedGameIsRefusedOrLoadsAndRuns) {
    round_trip(
        "local Class = { f = function() end } Class.__index = Class function T:ring() return Class end",
        R"(self.x, self.o = 0, setmetatable({ b, vec3(1), b:get("T"), [0.5] = Class.f }, Class) Class.count = self.o
                  tenon.start(self, tenon.tween(self, "x", 1, 1):and_then(tenon.tween(b, "position.y", 2, 0.1):ping_pong(3)):loop())
                  tenon.start_timer(self, "ring", 0.1, { repeats = true })
                  local box = tenon.world.create("Box", { parent = b })
                  box:add("Collider") box:add("RigidBody") box:add("HingeJoint") box:destroy_after(9))",
        "");
    const Value good = save();
    Random random{24};
    std::array<int, 2> outcomes{};
    for (int round = 0; round < 1500; ++round) {
        ++outcomes.at(game->saves().restore(mutated(good, good, random)).has_value() ? 1 : 0);
        run(2);
        log.diagnostics.clear();
    }
    EXPECT_THAT(outcomes, ::testing::Each(::testing::Gt(200)));
    EXPECT_EQ(world().calls().crashes(), 0U);
}

}  // namespace
}  // namespace tenon::testing
