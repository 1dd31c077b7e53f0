// Call lists in a running game, and the components of tenon.gameplay that use them.
#include "support/manual.hpp"
#include "support/scripted_game.hpp"
#include "support/values.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/call_list.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr std::string_view wired_types = R"(
    local Switch = tenon.component { name = "Switch", actions = { "Flip" },
        attributes = { { "on_flip", type = "calls" } } }
    function Switch:Flip() self.on_flip:invoke() end

    local Bell = tenon.component { name = "Bell", actions = { "Crack" }, attributes = { { "pitch", 1 } },
        functions = { { "ring", parameters = { { "text", "" }, { "by", type = "entity", optional = true } } },
                      { "greet", parameters = { { "who", type = "entity" } } } } }
    function Bell:ring(text, by) print(text .. (by and " " .. by.name or "")) end
    function Bell:greet(who) print("hello " .. who.name) end
    function Bell:Crack() error("cracked") end

    local Score = tenon.system { name = "Score", attributes = { { "points", 0 } },
        functions = { { "add", parameters = { { "points", 1 } } } } }
    function Score:add(points) self.points = self.points + points print("points: " .. self.points) end)";

class Wiring : public ::testing::Test, public ScriptedGame {
protected:
    Wiring() { load_scripts({wired_types}); }

    /// Loads the entities together with a Bell, whose id is b.
    void load(std::string_view entities) {
        must(load_scene_file(
            game.world(),
            folder.write("wired.scene", scene_text(concat(R"("b": {"name": "Bell", "components": {"Bell": {},
                "Light": {}}}, )",
                                                          entities)))));
        game.step();
    }

    void load_switch(std::string_view calls) {
        load(concat(R"("5": {"name": "Switch", "components": {"Switch": {"on_flip": [)", calls, "]}}}"));
    }

    std::string flip() {
        named("Switch").call("Switch.Flip");
        return printed();
    }

    /// The zone is a cube of 4 m at the origin. It prints "in" and "out".
    void load_zone(std::string_view attributes) {
        load(concat(R"("2": {"name": "Zone", "components": {"Collider": {"trigger": true, "size": [4, 4, 4]},
            "TriggerZone": {)",
                    attributes, R"(
            "on_enter": [{"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "in"}}],
            "on_exit": [{"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "out"}}]}}})"));
    }

    Entity floating(std::string_view name) {
        const Entity made = body(name, {next_x_ += 10, 0, 0});
        made.get<RigidBody>()->gravity_scale = 0;
        return made;
    }

    std::string move(Entity moved, const Vec3& position) {
        moved.transform().set_position(position);
        run(3 * step_seconds);
        return printed();
    }

    Entity named(std::string_view name) { return game.world().find(name); }

private:
    float next_x_ = 100;
};

TEST_F(Wiring, CallsRunInOrderWithTheirArguments) {
    load_switch(R"({"entity": {"$name": "Bell"}, "call": "Bell.ring", "arguments": {"text": "one"}},
        {"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "two", "by": {"$entity": "5"}}},
        {"call": "system:Score.points", "arguments": {"value": 10}},
        {"call": "system:Score.add", "arguments": {"points": 5}})");
    EXPECT_EQ(flip(), "one\ntwo Switch\n15");
}

TEST_F(Wiring, CallsNeedNoCodeOnTheirTarget) {
    folder.write("spark.prefab", scene_text(R"("root": {"name": "Spark"})"));
    assets.refresh();
    load_switch(R"({"entity": {"$entity": "b"}, "call": "Light.intensity", "arguments": {"value": 7}},
        {"entity": {"$entity": "b"}, "call": "Light.enabled", "arguments": {"value": false}},
        {"entity": {"$entity": "b"}, "call": "entity.set_position", "arguments": {"position": [1, 2, 3]}},
        {"entity": {"$entity": "b"}, "call": "entity.spawn", "arguments": {"prefab": {"$asset": "spark.prefab"}}},
        {"entity": {"$entity": "5"}, "call": "entity.destroy"},
        {"entity": {"$entity": "5"}, "call": "entity.destroy"},
        {"entity": {"$entity": "b"}, "call": "entity.deactivate"})");
    EXPECT_EQ(flip(), "");
    EXPECT_EQ(named("Bell").read<Light>()->intensity, 7);
    EXPECT_FALSE(named("Bell").read<Light>()->enabled());
    EXPECT_EQ(position_of(named("Spark")), Vec3(1, 2, 3));
    EXPECT_FALSE(named("Switch"));
    EXPECT_FALSE(named("Bell").active());
}

TEST_F(Wiring, AFailingCallIsNamedAndTheRestStillRun) {
    load_switch(R"({"entity": {"$entity": "b"}, "call": "Bell.rng"},
        {"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": 3}},
        {"entity": {"$entity": "b"}, "call": "Bell.greet", "arguments": {"who": null}},
        {"entity": {"$entity": "5"}, "call": "Bell.ring", "arguments": {"text": "x"}},
        {"call": "entity.activate"}, {"instigator": true, "call": "entity.activate"},
        {"entity": {"$entity": "b"}, "call": "Bell.Crack"},
        {"call": "system:Score.add", "arguments": {"points": 77}})");
    log.diagnostics.clear();
    EXPECT_THAT(flip(), AllOf(HasSubstr("Switch: item 0 of a call list failed"),
                              HasSubstr("did you mean 'ring'?"), HasSubstr("'text' is 3, but should be text"),
                              HasSubstr("'who' is not set"), HasSubstr("'Switch' has no Bell; it has Switch"),
                              HasSubstr("its entity is not set"), HasSubstr("invoked without one"),
                              HasSubstr("Bell failed, and is disabled"), ::testing::EndsWith("\n77")));
}

TEST_F(Wiring, ALoopIsStoppedEvenIfItBranches) {
    load_switch(R"({"entity": {"$entity": "5"}, "call": "Switch.Flip"},
        {"entity": {"$entity": "5"}, "call": "Switch.Flip"},
        {"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "after"}})");
    for (int attempt = 0; attempt < 2; ++attempt) {
        const std::string messages = flip();
        EXPECT_THAT(messages, AllOf(HasSubstr("stopped a loop of call lists at 'Switch.Flip'"),
                                    ::testing::EndsWith("\nafter")));
        EXPECT_EQ(std::ranges::count(messages, '\n'), 2);
    }
}

TEST_F(Wiring, EachInstanceOfAPrefabCallsItsOwnParts) {
    const std::string_view prefab = R"("root": {"components": {"Switch": {"on_flip": [
        {"entity": {"$entity": "c"}, "call": "Bell.greet", "arguments": {"who": {"$entity": "root"}}}]}}},
        "c": {"parent": "root", "components": {"Bell": {}}})";
    folder.write("pair.prefab", scene_text(prefab));
    assets.refresh();
    load(R"("1": {"name": "Placed", "prefab": {"$asset": "pair.prefab"}})");
    const Entity spawned = game.world().spawn({.path = "pair.prefab"});
    spawned.set_name("Spawned");
    named("Placed").call("Switch.Flip");
    spawned.call("Switch.Flip");
    EXPECT_EQ(printed(), "hello Placed\nhello Spawned");
}

TEST_F(Wiring, AReloadKeepsAListThatTheGameAssignedAndFollowsRenames) {
    load_switch("");
    const std::string_view assign = R"(
        local Setup = tenon.component { name = "Setup" }
        function Setup:on_start()
            local switch, bell = tenon.world.find("Switch"):get("Switch"), tenon.world.find("Bell")
            switch.on_flip = { { entity = bell, call = "Bell.ring", arguments = { text = "set", by = bell } } }
            print(#switch.on_flip)
            self.entity:destroy()
        end)";
    load_scripts({wired_types, assign});
    add(game.world().create("Setup"), "Setup");
    game.step();
    EXPECT_EQ(flip(), "1\nset Bell");
    load_scripts({R"(
        local Switch = tenon.component { name = "Switch", actions = { "Flip" },
            attributes = { { "on_flip", type = "calls" } } }
        function Switch:Flip() self.on_flip:invoke() end
        local Gong = tenon.component { name = "Gong", formerly = { "Bell" }, functions = { { "strike",
            formerly = { "ring" }, parameters = { { "by", type = "entity" }, { "word", "", formerly = { "text" } } } } } }
        function Gong:strike(by, word) print(by.name, word) end)"});
    EXPECT_EQ(flip(), "Bell\tset");
}

TEST_F(Wiring, CppBuildsAListAndPassesAnInstigator) {
    load_switch("");
    const Entity ball = floating("Ball");
    game.step();
    CallList list{{{.instigator = true, .call = "system:tenon.physics.set_velocity"},
                   {.entity = named("Bell"), .call = "Bell.greet"}}};
    list.calls[0].arguments.set("velocity", Vec3{0, 8, 0});
    list.calls[1].arguments.set("who", ball);
    EXPECT_TRUE(list.invoke(game.world(), ball));
    game.step();
    EXPECT_EQ(printed(), "hello Ball");
    EXPECT_TRUE(near(ball.read<RigidBody>()->velocity, {0, 8, 0}));

    list.calls.pop_back();
    ball.destroy();
    EXPECT_TRUE(list.invoke(game.world(), ball));
    EXPECT_FALSE(list.invoke(game.world()));
}

TEST_F(Wiring, TheManualsCounterCounts) {
    load_scripts({wired_types, manual_listings("wiring.md", "lua").at(0)});
    load(R"("1": {"name": "Counter", "components": {"Counter": {"on_reached": [
        {"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "reached"}}]}}})");
    EXPECT_TRUE(call_function(named("Counter"), "Counter.add", 2));
    EXPECT_EQ(printed(), "");
    EXPECT_TRUE(call_function(named("Counter"), "Counter.add", 1));
    EXPECT_EQ(printed(), "reached");
}

TEST_F(Wiring, AZoneReportsEachBody) {
    load_zone("");
    const Entity one = floating("One");
    const Entity two = floating("Two");
    EXPECT_EQ(move(one, {-1, 0, 0}), "in");
    EXPECT_EQ(move(two, {1, 0, 0}), "in");
    EXPECT_EQ(move(one, {-9, 0, 0}), "out");
    EXPECT_EQ(move(one, {-1, 0, 0}), "in");
}

TEST_F(Wiring, AZoneCanReportOnlyTheFirstAndTheLastBody) {
    load_zone(R"("first_and_last": true,)");
    const Entity one = floating("One");
    const Entity two = floating("Two");
    EXPECT_EQ(move(one, {-1, 0, 0}), "in");
    EXPECT_EQ(move(two, {1, 0, 0}), "");
    EXPECT_EQ(move(one, {-9, 0, 0}), "");
    two.destroy();
    EXPECT_EQ(move(one, {-9, 0, 0}), "out");
}

TEST_F(Wiring, AZoneFiltersWaitsAndRunsOnce) {
    load_zone(R"("filter": "component", "required_component": "Light", "once": true, "delay": 0.5,)");
    const Entity lit = floating("Lit");
    lit.add<Light>();
    move(floating("Dark"), {1, 0, 0});
    run(1);
    EXPECT_EQ(printed(), "");
    const auto visit = [&] {
        EXPECT_EQ(move(lit, {-1, 0, 0}), "");
        EXPECT_EQ(move(lit, {-9, 0, 0}), "");
        run(0.6F);
        return printed();
    };
    EXPECT_EQ(visit(), "in\nout");
    EXPECT_EQ(visit(), "");
    EXPECT_TRUE(call_function(named("Zone"), "TriggerZone.rearm"));
    EXPECT_EQ(visit(), "in\nout");
}

TEST_F(Wiring, AZoneWithoutATriggerColliderWarns) {
    load(R"("2": {"name": "Zone", "components": {"Collider": {}, "TriggerZone": {}}})");
    EXPECT_THAT(printed(), HasSubstr("needs a Collider with Trigger turned on"));
}

TEST_F(Wiring, AZoneRaisesALiftThatCarriesItsLoad) {
    load(
        R"("1": {"name": "Lift", "components": {"Collider": {"size": [4, 1, 4]}, "RigidBody": {"motion": "kinematic"},
            "TweenMover": {"seconds": 2, "close_after": 1,
                "on_opened": [{"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "up"}}],
                "on_closed": [{"entity": {"$entity": "b"}, "call": "Bell.ring", "arguments": {"text": "down"}}]}}},
        "2": {"position": [0, 1, 0], "components": {"Collider": {"trigger": true},
            "TriggerZone": {"once": true, "on_enter": [{"entity": {"$entity": "1"}, "call": "TweenMover.Open"}]}}})");
    const Entity crate = body("Crate", {0, 1, 0});
    run(1);
    EXPECT_GT(named("Lift").read<RigidBody>()->velocity.y, 1);
    run(1.5F);
    EXPECT_EQ(height_of(named("Lift")), 2);
    EXPECT_NEAR(height_of(crate), 3, 0.05F);
    EXPECT_EQ(printed(), "up");
    run(3);
    EXPECT_EQ(height_of(named("Lift")), 0);
    EXPECT_EQ(printed(), "down");
}

TEST_F(Wiring, AMoverUsesItsOwnAxesAndTurnsBackFromWhereItIs) {
    load(R"("1": {"name": "Door", "rotation": [0, 90, 0], "components": {"TweenMover": {"offset": [2, 0, 0],
            "rotation": [0, 90, 0], "ease": "linear"}}},
        "2": {"name": "Ajar", "position": [9, 0, 0], "components": {"Collider": {},
            "RigidBody": {"motion": "kinematic"}, "TweenMover": {"starts_open": true, "offset": [0, 50, 0]}}})");
    const Entity door = named("Door");
    door.call("TweenMover.Toggle");
    run(0.5F);
    EXPECT_TRUE(near(position_of(door), {0, 0, -1}, 0.05F));
    EXPECT_NEAR(door.transform().forward().z, std::sqrt(0.5F), 0.05F);
    door.call("TweenMover.Toggle");
    run(0.55F);
    EXPECT_EQ(position_of(door), Vec3{0});
    EXPECT_EQ(call_function<bool>(door, "TweenMover.is_moving"), false);
    EXPECT_EQ(height_of(named("Ajar")), 50);
    EXPECT_EQ(printed(), "");
}

}  // namespace
}  // namespace tenon::testing
