// Tests the types that scripts define, and what they can access.
#include "support/scripted_game.hpp"
#include "support/values.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

struct Knock {
    int times = 1;
    EntityRef by;
    TENON_ATTRIBUTES(times, by)
};

struct Doorman : ComponentPlugin {
    int knocks = 0;
    TENON_ATTRIBUTES(knocks)

    static void describe(Description<Doorman>& type) {
        type.action("Answer", [](Doorman& self) {
            self.world().emit(Knock{.times = self.knocks, .by = self.entity()});
        });
    }
    void on_start() override {
        listen<Knock>([this](const Knock& knock) { knocks += knock.by ? 0 : knock.times; });
    }
};
TENON_COMPONENT(Doorman, "Tests/Doorman");

struct Chatter : ComponentPlugin {
    void on_update(float /*seconds*/) override { log_info("chat"); }
};
TENON_COMPONENT(Chatter, "Tests/Chatter");

class Lua : public ::testing::Test, public ScriptedGame {
protected:
    LiveWorld& world = game.world();
};

TEST_F(Lua, AttributesHaveTypesHintsAndFormerNamesAndAreLoaded) {
    load_scripts({R"(
        local Door = tenon.component { name = "Door", menu = "Game/Door", formerly = { "Gate" }, attributes = {
            { "speed", 2, min = 0, max = 9, formerly = { "pace" } }, { "label", "in" }, { "stops", { vec3(1, 2, 3) } },
            { "key", type = "entity" }, { "creak", type = "sound" }, { "tint", color(1, 0, 0) } } }
        function Door:on_start() print(self.speed, self.label, #self.stops, self.stops[1], self.key, self.creak, self.tint.r) end)"});
    const TypeSchema& type = *world.registry().schema().find("Door");
    EXPECT_EQ(type.menu_path, "Game/Door");
    EXPECT_EQ(type.source_line, 2);
    EXPECT_EQ(type.value->attributes[0].hints.maximum, 9);
    EXPECT_EQ(type.value->attribute("creak")->type->category, AssetCategory::sound);
    must(load_scene_file(world, folder.write("door.scene", scene_text(R"(
        "1": {"name": "Key", "components": {"Gate": {"pace": 0.5, "key": {"$entity": "1"}}}})"))));
    EXPECT_THAT(printed(), HasSubstr("0.5\tin\t1\tvec3(1, 2, 3)\tKey\tnil\t1"));
}

TEST_F(Lua, CallbacksComeInTheOrderThatCppHasThem) {
    load_scripts({R"(
        local Spy = tenon.component { name = "Spy" }
        for _, name in ipairs { "attach", "start", "enable", "fixed_update", "update", "late_update", "disable", "stop", "detach" } do
            Spy["on_" .. name] = function() print(name) end
        end)"});
    const Entity spy = world.create("Spy");
    add(spy, "Spy");
    game.step();
    spy.destroy();
    EXPECT_EQ(printed(), "attach\nstart\nenable\nfixed_update\nupdate\nlate_update\ndisable\nstop\ndetach");
}

TEST_F(Lua, HearsContactsAndTriggers) {
    load_scripts({R"(
        local Ear = tenon.component { name = "Ear" }
        function Ear:on_trigger_entered(event) print("through", event.other) end
        function Ear:on_contact_began(contact) print("onto", contact.other, contact.normal.y > 0.99) end)"});
    floor().set_name("Floor");
    collider("Hoop", {0, 2, 0}).get<Collider>()->trigger = true;
    add(body("Ball", {0, 4, 0}), "Ear");
    run(2);
    EXPECT_EQ(printed(), "through\tHoop\nonto\tFloor\ttrue");
}

TEST_F(Lua, ReachesAnyAttributeAndActionAndTradesEventsWithCpp) {
    const Entity box = body("Box", {0, 0, 0});
    box.add<Doorman>();
    EXPECT_EQ(run_lua(R"(
        local box = tenon.world.find("Box")
        local body = box:get("RigidBody")
        body.mass, body.motion = body.mass + 2, "kinematic"
        body.lock_rotation.y = true
        local animator = box:add("Animator", { speed = 2 })
        table.insert(animator.events, { name = "step", time = 0.5 })
        animator.events[1].clip = "walk"
        box:send("Knock", { times = 3 })
        tenon.world.emit("Knock")
        self:listen("Knock", function(knock) print(knock.times, knock.by == box) end)
        box:get("Doorman"):Answer()
        print(box:call("Doorman.Answer"), body == box:get("RigidBody"), box:get("Light")))"),
              "4\ttrue\n4\ttrue\ntrue\ttrue\tnil");
    EXPECT_EQ(box.read<RigidBody>()->mass, 3);
    EXPECT_EQ(box.read<RigidBody>()->motion, Motion::kinematic);
    EXPECT_EQ(box.read<RigidBody>()->lock_rotation, (AxisLocks{.y = true}));
    EXPECT_EQ(world.components().live_values(*box.get<Animator>())["events"],
              json(R"([{"clip": "walk", "name": "step", "time": 0.5}])"));
}

TEST_F(Lua, MistakesAreNamedWithTheirLine) {
    body("Box", {0, 0, 0}).add<Doorman>();
    for (const auto& [code, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
             {"box:get('RigidBody').mas = 1",
              "RigidBody has no attribute, action or function 'mas'; did you mean 'mass'?"},
             {"box:get('RigidBody').mass = 'x'", "RigidBody.mass should be a number, but is the string 'x'"},
             {"box:get('RigidBody').motion = 'fast'", "should be one of 'dynamic', 'kinematic', 'static'"},
             {"box:get('RigidBody').lock_rotation = { q = true }", "AxisLocks has no attribute 'q'"},
             {"box:get('Rigidbody')", "there is no type 'Rigidbody'; did you mean 'RigidBody'?"},
             {"box.position.x = 1", "a vec3 cannot be changed"},
             {"box.position = vec3(1) / 0", "contains NaN or infinity"},
             {"box.postion = vec3()", "did you mean 'position'?"},
             {"tenon.world:find('Box')", "'find' is not a method; call it with a dot"},
             {"box.destroy()", "call a method with a colon"},
             {"box:translate(1)", "argument 1 of 'translate' should be a vec3, but is 1"},
             {"box:send('Knock', { times = 1.5 })", "'times' should be a whole number"},
             {"tenon.world.create('A', { parnet = box })", "did you mean 'parent'?"},
             {"local light = box:add('Light') box:remove('Light') print(light.range)", "no longer exists"},
             {"local t = {} t.t = t tenon.store.set('t', t)", "contains itself"},
             {"local a = box:add('Animator') local old = a.events a.events = { {} } old[1] = {}",
              "has changed since"},
             {"tenon.levels.unload('none.scene')", "no scene 'none.scene' is loaded"},
             {"print(('%p'):format('text'))", "cannot format memory addresses"},
             {"error({})", "the error value is not a string"},
             {"coroutine.wrap(function() return nil + 1 end)()", "arithmetic on a nil value"},
         }) {
        EXPECT_THAT(run_lua(std::string{"local box = tenon.world.find('Box')\n"} + code),
                    AllOf(StartsWith("a.lua:3: "), HasSubstr("Run failed in on_start and is disabled"),
                          HasSubstr(complaint)));
    }
}

TEST_F(Lua, BadDefinitionsAreNamedAndSpareTheOthers) {
    for (const auto& [text, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
             {"tenon.component { name = 'A' } )", "unexpected symbol"},
             {"tenon.component { name = 'My Door' }", "one word"},
             {"tenon.component { name = 'Light' }", "already taken"},
             {"tenon.component { name = 'A', attributes = { speed = 1 } }", "should be a list"},
             {"tenon.component { name = 'A', attributes = { { 'target' } } }", "needs a default"},
             {"tenon.component { name = 'A', attributes = { { 'n', 0.5, type = 'integer' } } }",
              "a whole number"},
             {"tenon.component { name = 'A', attributes = { { 'entity', 1 } } }", "is taken"},
             {"tenon.component { name = 'A', actions = { 'Open' } }", "needs a function A:Open()"},
             {"tenon.component { name = 'A' } tenon.world.find('B')",
              "not available in a file's top-level code"},
             {"tenon.component { name = 'A' }.on_updte = print", "did you mean 'on_update'?"},
             {"tenon.component { name = 'A' } require 'a'", "circular require"},
             {"tenon.component { name = 'A' } while true do end", "infinite loop"},
         }) {
        ScriptedGame fresh;
        fresh.load_scripts({text, "tenon.component { name = 'Sound' }"});
        EXPECT_THAT(fresh.printed(), AllOf(StartsWith("a.lua:1: "), HasSubstr(complaint)));
        EXPECT_EQ(fresh.game.world().registry().find("A"), nullptr);
        EXPECT_NE(fresh.game.world().registry().find("Sound"), nullptr);
    }
}

TEST_F(Lua, AReloadKeepsValuesAndFieldsAndABrokenSaveKeepsTheOldCode) {
    const auto version = [](std::string_view word) {
        return std::string{R"(
            local Count = tenon.component { name = "Count", attributes = { { "total", 0 } } }
            function Count:on_start()
                if not self.reloading then
                    self.notes = { place = vec3(1, 2, 3), by = self.entity, light = self.entity:add("Light"), [self.entity] = 0.5 }
                    self.notes.again = self.notes
                end
            end
            function Count:on_update()
                self.total = self.total + 1
                local notes = self.notes.again
                print(")"} +
               std::string{word} +
               R"(", self.total, notes.place.z, notes.by, notes.light.range, notes[self.entity])
            end)";
    };
    load_scripts({version("old")});
    add(world.create("Clerk"), "Count");
    game.step();
    load_scripts({version("new")});
    game.step();
    EXPECT_EQ(printed(), "old\t1\t3\tClerk\t10\t0.5\nnew\t2\t3\tClerk\t10\t0.5");

    load_scripts({version("\"")});
    EXPECT_THAT(printed(), StartsWith("a.lua:12: "));
    game.step();
    EXPECT_EQ(printed(), "new\t3\t3\tClerk\t10\t0.5");
}

TEST_F(Lua, UpdatesKeepTheirOrderThroughAReloadAndBeingSwitchedOff) {
    const std::string script =
        "local A = tenon.component { name = 'A' } function A:on_update() print(self.entity) end";
    load_scripts({script});
    Plugin* first = nullptr;
    for (const char* name : {"One", "Two"}) {
        const Entity entity = world.create(name);
        first = add(entity, "A");
        entity.add<Chatter>();
    }
    first->set_enabled(false);
    game.step();
    first->set_enabled(true);
    printed();
    game.step();
    EXPECT_EQ(printed(), "One\nchat\nTwo\nchat");
    load_scripts({script + " -- changed"});
    game.step();
    EXPECT_EQ(printed(), "One\nchat\nTwo\nchat");
}

TEST_F(Lua, AnEventThatDoesNotFitItsCppTypeIsNotDeliveredToIt) {
    const Doorman& doorman = *world.create("Door").add<Doorman>();
    EXPECT_THAT(run_lua("tenon.world.emit('Knock', { timse = 3 })"), HasSubstr("did you mean 'times'?"));
    EXPECT_THAT(run_lua("tenon.world.emit('Knock', { times = 2.5 })"), HasSubstr("a whole number"));
    EXPECT_EQ(doorman.knocks, 0);
}

TEST_F(Lua, ScriptsCallEachOtherAndShareWhatTheyRequire) {
    load_scripts({R"(
        local shared = require "b"
        local Bell = tenon.component { name = "Bell" }
        function Bell:ring(times) shared.rings = shared.rings + times return self.entity.name end
        local Ringer = tenon.component { name = "Ringer" }
        function Ringer:on_start()
            local timer
            timer = self:every(0.1, function()
                print(self.entity:get_in_parents("Bell"):ring(2), shared.rings, secret)
                if shared.rings == 4 then self:cancel(timer) end
            end)
        end)",
                  "secret = 1 return { rings = 0 }"});
    const Entity tower = world.create("Tower");
    add(tower, "Bell");
    add(world.create("Rope", tower), "Ringer");
    run(1);
    EXPECT_EQ(printed(), "Tower\t2\tnil\nTower\t4\tnil");
}

TEST_F(Lua, TheStoreIsSharedWithCpp) {
    world.store().set("spot", Vec3{1, 2, 3});
    EXPECT_EQ(run_lua(R"(
        tenon.store.set("knock", { times = 7, list = { "a", true } })
        local knock = tenon.store.get("knock", { added = 1, times = 0 })
        print(tenon.store.get("spot", vec3()), knock.times, knock.added, knock.list[2], tenon.store.get("none", 5)))"),
              "vec3(1, 2, 3)\t7\t1\ttrue\t5");
    EXPECT_EQ(world.store().get<Knock>("knock").times, 7);
}

TEST_F(Lua, HasTheServices) {
    floor();
    world.create("Eye").add<Camera>()->transform().set_position({0, 5, 0});
    EXPECT_EQ(run_lua(R"(
        local hit = tenon.physics.raycast(vec3(0, 5, 0), vec3(0, -1, 0), { max_distance = 9 })
        print(math.floor(hit.distance + 0.5), tenon.camera.to_screen(vec3(0, 5, -9)), tenon.camera.current().field_of_view)
        tenon.world.set_time_scale(0.5)
        tenon.world.set_display { vsync = false }
        tenon.audio.set_volume("music", 0.25)
        tenon.debug.line(vec3(), vec3(1), color(1, 0, 0), 9)
        tenon.input.set_cursor_locked(true))"),
              "5\tvec2(640, 360)\t60");
    EXPECT_EQ(world.time_scale(), 0.5F);
    EXPECT_FALSE(world.display().vsync);
    EXPECT_EQ(world.audio().volume("music"), 0.25F);
    EXPECT_EQ(world.debug().lines().size(), 1U);
    EXPECT_TRUE(world.input().cursor_locked());
}

TEST_F(Lua, AReloadLeavesAloneTheTypesThatDoNotDependOnTheScript) {
    const std::string bomb = R"(local Bomb = tenon.component { name = "Bomb" }
        function Bomb:on_start() print("armed") self:after(0.5, function() print("bang") end) end)";
    load_scripts({bomb, "tenon.component { name = 'Other' }"});
    add(world.create("Bomb"), "Bomb");
    load_scripts({bomb, "tenon.component { name = 'Other' } -- edited"});
    run(1);
    EXPECT_EQ(printed(), "armed\nbang");
}

TEST_F(Lua, ObjectsWithMetatablesAndAPendingTimerSurviveAReload) {
    const auto library = [](std::string_view word) {
        return concat("local Bag = {} Bag.__index = Bag function Bag:say() return '", word,
                      "' .. self.count end return Bag");
    };
    const std::string owner = R"(local Bag = require "b"
        local Owner = tenon.component { name = "Owner" }
        function Owner:on_start()
            self:after(0.75, function() print("restarted") end)
            if self.reloading then return end
            self.bag = setmetatable({ count = 3 }, Bag)
            self:after(0.5, function() print(self.bag:say()) end)
        end)";
    load_scripts({owner, library("old")});
    add(world.create("Owner"), "Owner");
    run(0.2F);
    load_scripts({owner, library("new")});
    run(1);
    EXPECT_EQ(printed(), "new3\nrestarted");
}

TEST_F(Lua, AnObjectGetsTheNewestClassInEveryReload) {
    const auto script = [](std::string_view word) {
        return concat("local Bag = {} Bag.__index = Bag function Bag.say() print('", word, R"(') end
            local Owner = tenon.component { name = "Owner" }
            function Owner:on_start()
                self.bag = self.bag or setmetatable({}, Bag)
                self.bag.say()
            end)");
    };
    load_scripts({script("first")});
    add(world.create("Owner"), "Owner");
    for (const char* word : {"second", "third"}) {
        run(0.1F);
        load_scripts({script(word)});
    }
    run(0.1F);
    EXPECT_EQ(printed(), "first\nsecond\nthird");
}

TEST_F(Lua, AnEntityInTheStoreIsSharedWithCpp) {
    const Entity flag = world.create("Flag");
    world.store().set("from C++", EntityRef{flag});
    EXPECT_EQ(
        run_lua(
            R"(tenon.store.set("from Lua", tenon.store.get("from C++")) print(tenon.store.get("from Lua").name))"),
        "Flag");
    EXPECT_EQ(world.store().get<EntityRef>("from Lua")->name(), "Flag");
}

}  // namespace
}  // namespace tenon::testing
