// The enums, structs and functions that scripts declare.
#include "support/manual.hpp"
#include "support/replaced.hpp"
#include "support/scripted_game.hpp"
#include "support/values.hpp"
#include "world/loading/scene_loading.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class LuaDeclarations : public ::testing::Test, public ScriptedGame {
protected:
    Value values_of(std::string_view type) {
        return game.world().components().live_values(*HierarchyNode{game.world().find(type)}.plugin(type));
    }

    void load(std::string_view type, std::string_view values) {
        must(load_scene_file(
            game.world(),
            folder.write("a.scene", scene_text(concat(R"("1": {"name": ")", type, R"(", "components": {")",
                                                      type, "\": ", values, "}}")))));
        game.step();
    }

    const std::string arena = manual_listings("attribute-types.md", "lua").back();
};

TEST_F(LuaDeclarations, EnumsAndStructsLoadOverTheirDefaults) {
    load_scripts({arena});
    load("Arena", R"({"difficulty": "hard", "waves": [{"enemy": "king", "spawn_points": [{"$entity": "1"}]}],
        "bonus": {}})");
    EXPECT_EQ(printed(), "");
    EXPECT_EQ(values_of("Arena"), json(R"({"difficulty": "hard",
        "first": {"enemy": "bat", "count": 2, "spawn_points": []},
        "waves": [{"enemy": "boss", "count": 3, "spawn_points": [{"$entity": "0000000000000001"}]},
                  {"enemy": "boss", "count": 3, "spawn_points": []}],
        "bonus": {"enemy": "bat", "count": 3, "spawn_points": []}})"));
}

TEST_F(LuaDeclarations, AReloadMovesValuesAcrossByName) {
    load_scripts({arena});
    load("Arena", R"({"difficulty": "hard"})");
    load_scripts(
        {R"(tenon.component { name = "Arena", attributes = { { "difficulty", enum = { "easy", "hard" } },
        { "waves", list = true, struct = { { "speed", 4 }, { "size", 1, formerly = { "count" } },
            { "enemy", enum = { "rat", { "giant", formerly = { "boss" } } } } } } } })"});
    EXPECT_EQ(values_of("Arena"),
              json(R"({"difficulty": "hard", "waves": [{"speed": 4, "size": 3, "enemy": "giant"}]})"));
}

TEST_F(LuaDeclarations, TheyNestInEveryContainerAndInSystemsAndData) {
    folder.write(
        "loot.data",
        R"({"tenon": 1, "type": "Loot", "values": {"drops": {"cave": {"item": {"rarity": "rare"}}}}})");
    assets.refresh();
    load_scripts({R"(
        local Drop = { { "chance", 0.5 }, { "item", struct = { { "rarity", enum = { "common", "rare" } } } } }
        tenon.data { name = "Loot", attributes = { { "drops", struct = Drop, map = true } } }
        local Rules = tenon.system { name = "Rules", attributes = {
            { "modes", { "b", "a" }, enum = { "a", "b" } }, { "mood", enum = { "calm" }, optional = true },
            { "one", { { x = 1 } }, struct = { name = "Same", { "x", 0 } } },
            { "two", { { y = "y" } }, struct = { name = "Same", { "y", "" } } } } }
        function Rules:on_start()
            local drop = tenon.read_data("loot.data").drops.cave
            print(drop.chance, drop.item.rarity, self.modes[1], self.mood, self.one[1].x, self.two[1].y)
            print(select(2, pcall(function() self.modes[1] = "c" end)))
            print(select(2, pcall(function() self.one[1].z = 1 end)))
        end)"});
    game.step();
    const std::string output = log.text();
    EXPECT_THAT(output, HasSubstr("0.5\trare\tb\tnil\t1\ty"));
    EXPECT_THAT(output, HasSubstr("should be one of 'a', 'b'"));
    EXPECT_THAT(output, HasSubstr("Same has no attribute 'z'"));
    const ValueSchema& rules = *game.world().registry().find_system("Rules")->type.schema->value;
    EXPECT_EQ(rules.attribute("two")->type->element->attributes.at(0).name, "y");
}

TEST_F(LuaDeclarations, ABadDeclarationIsNamed) {
    for (const auto& [options, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"(attributes = { { "a", enum = {} } })", "'enum' should list its values"},
             {R"(attributes = { { "a", enum = { "x", "x" } } })", "has the value 'x' twice"},
             {R"(attributes = { { "a", "z", enum = { "x" } } })", "the default of 'a' should be one of 'x'"},
             {R"(attributes = { { "a", enum = { "x" }, type = "string" } })", "only one of 'type'"},
             {R"(attributes = { { "a", struct = { { "b" } } } })", "in the member 'b', it needs a default"},
             {R"(attributes = { { "a", struct = { { "b", 1 }, { "b", 2 } } } })", "cannot be called 'b'"},
             {R"(attributes = { { "a", struct = cycle } })", "cannot contain themselves"},
             {R"(functions = { "missing" })", "there is no function Bad:missing()"},
             {R"(functions = { { "f", parameters = { { "p" } } } })",
              "in the function 'f', in the parameter 'p'"},
             {R"(functions = { { "f", result = "float" } })", "in the result"},
             {R"(functions = { { "f", params = {} } })", "there is no option 'params'"},
             {R"(functions = { "f" }, actions = { "f" })", "cannot have the function 'f'"}}) {
        load_scripts({concat(R"(local cycle = {} cycle[1] = { "inner", struct = cycle }
            local Bad = tenon.component { name = "Bad", )",
                             options, "} function Bad:f() end")});
        EXPECT_THAT(printed(), HasSubstr(message)) << options;
    }
}

TEST_F(LuaDeclarations, CppCallsAFunctionWithArgumentsAndGetsItsResult) {
    load_scripts({manual_listings("functions.md", "lua").back()});
    load("Shield", "{}");
    const Entity target = game.world().find("Shield");
    EXPECT_EQ(call_function<bool>(target, "Shield.hurt", 60), false);
    EXPECT_EQ(call_function<bool>(target, "Shield.hurt", 60, target), true);
    EXPECT_THAT(call_function(target, "Shield.hurt", "a lot").error(),
                HasSubstr("cannot call Shield.hurt(amount: double, by: optional entity) -> bool"));
    EXPECT_THAT(call_function(target, "Shield.hurt").error(), HasSubstr("argument 1 is missing"));
    EXPECT_EQ(values_of("Shield")["points"], json("-20"));
    EXPECT_TRUE(call_function(target, "Shield.reset"));
    EXPECT_EQ(values_of("Shield")["points"], json("100"));
}

TEST_F(LuaDeclarations, AResultThatDoesNotFitIsTheScriptsError) {
    load_scripts({R"(local Odd = tenon.component { name = "Odd", functions = {
            { "maybe", result = { type = "integer", optional = true } }, { "wrong", result = "integer" } } }
        function Odd:maybe() end
        function Odd:wrong() return "one" end)"});
    load("Odd", "{}");
    const Entity target = game.world().find("Odd");
    EXPECT_EQ(call_function<std::optional<int>>(target, "Odd.maybe").value(), std::nullopt);
    EXPECT_FALSE(call_function<int>(target, "Odd.wrong"));
    EXPECT_THAT(printed(), HasSubstr("the result of 'wrong' does not fit its declaration"));
}

TEST_F(LuaDeclarations, ANamedTimerPassesItsArgumentsAcrossAReload) {
    const std::string script =
        R"(local Camp = tenon.component { name = "Camp", functions = { { "raid", parameters = {
            { "side", enum = { "north", "south" } }, { "band", struct = { { "size", 2 }, { "loud", false } } } } } } }
        function Camp:on_start()
            if not self.reloading then tenon.start_timer(self, "raid", 0.5, nil, "south", { loud = true }) end
        end
        function Camp:raid(side, band) print("old", side, band.size, band.loud) end)";
    load_scripts({script});
    load("Camp", "{}");
    load_scripts({replaced(script, "old", "new")});
    run(0.6F);
    EXPECT_EQ(printed(), "new\tsouth\t2\ttrue");
}

}  // namespace
}  // namespace tenon::testing
