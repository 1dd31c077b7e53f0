// The compound attribute types, as scripts read, write and declare them.
#include "support/scripted_game.hpp"
#include "support/types/container_types.hpp"
#include "support/values.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class LuaContainers : public ::testing::Test, public ScriptedGame {
protected:
    /// Runs Lua code in which the variable `kit` is the Loadout component.
    std::string with_kit(std::string_view code) {
        return run_lua(concat(R"(local kit = tenon.world.find("Kit"):get("Loadout") )", code));
    }

    Loadout& kit = *game.world().create("Kit").add<Loadout>();
};

TEST_F(LuaContainers, EachTypeIsRead) {
    kit.pouches[-3].count = 6;
    kit.foes[Harm::ice] = kit.entity();
    kit.turn = from_euler_angles({0, 90, 0});
    EXPECT_THAT(
        with_kit(
            R"(print(kit.ammo.stones, kit.pouches[-3].count, kit.foes.ice, kit.zoom, kit.arm["$type"], kit.arm.damage,
        kit.slots[3], math.floor(kit.turn.y + 0.5), kit.cell, kit.resists.fire, kit.resists.ice, kit.falloff:evaluate(0.25)))"),
        HasSubstr("7\t6\tKit\tnil\tSword\t4\t3\t90\tvec2(4, 5)\ttrue\tnil\t0.75"));
}

TEST_F(LuaContainers, EachTypeIsWrittenWholeOrInPart) {
    kit.spare = Pouch{.limit = 3};
    EXPECT_EQ(
        with_kit(R"(kit.ammo.bolts = nil kit.ammo["$gold"] = 1 kit.pouches[2] = { count = 5 } kit.zoom = 2
        kit.spare.limit = nil kit.arm = { ["$type"] = "Bow", range = 5 } kit.arm.arrows.hot = 2 kit.slots[1] = 9
        kit.turn = vec3(0, 90, 0) kit.cell = vec2(1, -2) kit.resists = { "ice" } kit.resists.poison = true
        kit.falloff.keys[2].value = 3 kit.glow = tenon.gradient { { 0, color(1, 0, 0) } })"),
        "");
    EXPECT_EQ(kit.ammo, (std::map<std::string, int>{{"$gold", 1}, {"stones", 7}}));
    EXPECT_EQ(kit.pouches.at(2).count, 5);
    EXPECT_EQ(kit.zoom, 2);
    EXPECT_EQ(kit.spare.value().limit, std::nullopt);
    EXPECT_EQ(std::get<Bow>(kit.arm).range, 5);
    EXPECT_EQ(std::get<Bow>(kit.arm).arrows.size(), 2);
    EXPECT_EQ(kit.slots, (std::array{9, 2, 3}));
    EXPECT_EQ(kit.turn, from_euler_angles({0, 90, 0}));
    EXPECT_EQ(kit.cell, glm::ivec2(1, -2));
    EXPECT_EQ(kit.resists, (Flags{Harm::ice, Harm::poison}));
    EXPECT_EQ(kit.falloff, Curve::linear(1, 3));
    EXPECT_EQ(kit.glow.evaluate(1), (Color{1, 0, 0, 1}));
}

TEST_F(LuaContainers, ATableLeavesAloneTheOptionalsThatItDoesNotName) {
    kit.spare = Pouch{.limit = 3};
    kit.zoom = 1;
    EXPECT_EQ(with_kit("kit.spare = { count = 2 } kit.zoom = nil"), "");
    EXPECT_EQ(kit.spare.value().limit, 3);
    EXPECT_EQ(kit.zoom, std::nullopt);
}

TEST_F(LuaContainers, AnIntegerVectorThatFloatsCannotHoldStaysExact) {
    kit.cell = {16777217, 1};
    EXPECT_EQ(with_kit("kit.cell[2] = 3"), "");
    EXPECT_EQ(kit.cell, glm::ivec2(16777217, 3));
}

TEST_F(LuaContainers, ABadValueIsNamedAndChangesNothing) {
    const Value before = game.world().components().live_values(kit);
    for (const auto& [code, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"(kit.ammo = { a = 1, b = "x" })", "Loadout.ammo should be a whole number"},
             {"kit.ammo = { 1 }", "a key should be a string"},
             {"kit.pouches = { [70000] = {} }", "a key should be a number within the range of its type"},
             {R"(kit.zoom = "far")", "Loadout.zoom should be a number"},
             {R"(kit.arm = { ["$type"] = "Axe" })", "should be one of 'None', 'Sword', 'Bow'"},
             {R"(kit.arm = { ["$type"] = "Bow", rnge = 1 })", "did you mean 'range'?"},
             {"kit.slots = { 1 }", "should have 3 items, but has 1"},
             {"kit.cell = vec2(1, 0.5)", "should be a whole number"},
             {R"(kit.resists = { "wind" })", "should be one of 'fire', 'ice', 'poison'"},
             {R"(kit.falloff = tenon.curve { { 0, "x" } })", "should be a number"}}) {
        EXPECT_THAT(with_kit(code), HasSubstr(message)) << code;
    }
    EXPECT_EQ(game.world().components().live_values(kit), before);
}

TEST_F(LuaContainers, TheStoreHoldsThemForBothLanguages) {
    Store& store = game.world().store();
    store.set("arm", Arm{Bow{.aim = kit.entity()}});
    store.set("counts", std::map<int, int>{{1, 2}});
    EXPECT_EQ(std::get<Bow>(store.get<Arm>("arm")).aim, kit.entity());
    EXPECT_EQ(store.get("counts", std::map<int, int>{{5, 6}}), (std::map<int, int>{{1, 2}}));
    EXPECT_EQ(with_kit(R"(kit.arm = tenon.store.get("arm") tenon.store.set("curve", kit.falloff))"), "");
    EXPECT_EQ(std::get<Bow>(kit.arm).aim, kit.entity());
    EXPECT_EQ(store.get<Curve>("curve"), kit.falloff);
}

TEST_F(LuaContainers, AScriptDeclaresThemAndAReloadKeepsWhatTheGameChanged) {
    const std::string script = R"(
        local Shop = tenon.component { name = "Shop", attributes = {
            { "stock", { apples = 3, pears = 1 } }, { "owners", type = "entity", map = true },
            { "discount", type = "number", optional = true }, { "cell", vec2(1, 2), type = "ivec2" },
            { "price", tenon.curve { { 0, 10 }, { time = 1, value = 20 } } }, { "sign", type = "gradient" } } }
        function Shop:on_start()
            if not self.reloading then self.stock.pears = 1 self.discount = 0.5 end
            print(self.stock.apples, self.stock.pears, self.discount, self.price:evaluate(0.5), self.sign:evaluate(0).g)
        end)";
    load_scripts({script});
    std::vector<std::string> types;
    for (const AttributeSchema& attribute :
         game.world().registry().schema().find("Shop")->value->attributes) {
        types.push_back(type_text(*attribute.type));
    }
    EXPECT_EQ(
        join_text(types, "; "),
        "map from string to double; map from string to entity; optional double; ivec2; Curve; Gradient");
    must(load_scene_file(
        game.world(),
        folder.write("shop.scene",
                     scene_text(R"("1": {"components": {"Shop": {"stock": {"apples": 3}}}})"))));
    EXPECT_THAT(printed(), HasSubstr("3\t1\t0.5\t15\t1"));
    load_scripts({script + " -- changed"});
    run(step_seconds);
    EXPECT_THAT(printed(), HasSubstr("3\t1\t0.5\t15\t1"));
}

}  // namespace
}  // namespace tenon::testing
