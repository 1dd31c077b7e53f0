// What lua-language-server makes of scripts, given the definitions that Tenon writes.
#include "base/file.hpp"
#include "project/code/script_definitions.hpp"
#include "support/lua_language_server.hpp"
#include "support/manual.hpp"
#include "support/programs.hpp"
#include "support/scripted_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct TypedOpening : ComponentPlugin {
    float width = 1;
    TENON_ATTRIBUTES(width)
};
TENON_COMPONENT(TypedOpening, "Test/Typed Opening");

struct TypedLockable {
    virtual ~TypedLockable() = default;
};

struct TypedGate : TypedOpening, TypedLockable {
    float angle = 0;
    int package = 0;
    TENON_ATTRIBUTES(width, angle, package)

    bool open_to(float degrees, std::optional<Entity> /*by*/) { return (angle = degrees) > 0; }

    static void describe(Description<TypedGate>& type) {
        type.attribute(&TypedGate::angle).tooltip("| string\n---@field injected number\n*bold*");
        type.function("open_to", &TypedGate::open_to).parameters({"degrees", "two words"});
        type.action("Slam \"it\"\n", [](TypedGate& gate) { gate.angle = 0; });
    }
};
TENON_COMPONENT(TypedGate, "Test/Typed Gate");

struct LuaTypeChecking : ::testing::Test, ScriptedGame {
    /// Writes the script as a.lua, with the definitions for it and for the test program's C++ types.
    void write_project(std::string_view script) {
        folder.write("tenon.json", R"({"tenon": 1, "packages": [{"id": "tenon.lua"}]})");
        folder.write("a.lua", script);
        load_scripts({script});
        ASSERT_EQ(printed(), "");
        must(update_script_definitions(must(Project::find(folder.path())), game.world().registry()));
    }

    /// Expects one kind of warning on each line that ends with "--> its-code", and no other warning.
    void expect_marked_warnings(std::string_view script) {
        write_project(script);
        std::string expected;
        for (const auto& [index, part] : std::views::enumerate(std::views::split(script, '\n'))) {
            if (const std::string_view line{part}; line.contains("--> ")) {
                expected +=
                    concat("a.lua:", index + 1, ": ", line.substr(line.find("--> ") + 4), ": [^\n]*\n");
            }
        }
        EXPECT_THAT(lua_warnings(folder.path()), ::testing::MatchesRegex(expected));
    }
};

TEST_F(LuaTypeChecking, ComponentsAndServicesAreCheckedWithoutAnnotations) {
    expect_marked_warnings(R"(
        local Weather = tenon.system { name = "Weather", attributes = { { "rain", 0 } } }
        function Weather:on_simulate(seconds)
            self.rain = self.rain + seconds
            self.rain = "heavy" --> assign-type-mismatch
        end
        tenon.data { name = "Weapon", attributes = { { "damage", 1 } } }
        local Door = tenon.component {
            name = "Door",
            menu = "Game/Door",
            attributes = {
                { "speed", 90 },
                { "weapon", data = "Weapon" },
                { "stance", enum = { "idle", { "run", label = "Sprint" } } },
                { "waves", struct = { name = "Wave", { "count", 3 } }, list = true },
                { "on_open", type = "calls" },
            },
            functions = { { "swing", parameters = { { "degrees", 90 } } } },
        }
        function Door:swing(degrees) self.angle = degrees end
        function Door:helper() return self.angle end
        function Door:on_contact_began(contact)
            self.home = contact.point + vec3(0, self.speed, 0):normalized() * 2
            print(contact.piont) --> undefined-field
            self.speed = self.home --> assign-type-mismatch
            self.stance = "run"
            self.stance = "fly" --> assign-type-mismatch
            self.waves[1].count = true --> assign-type-mismatch
            self.on_open:invoke(self)
            self:log_info(tenon.read_data(self.weapon).damage) --> param-type-mismatch
            self.entity:get("Door"):helper()
            self.entity:get("Door"):swing("far") --> param-type-mismatch
            tenon.service("Weather").rain = 2
            print(tenon.service("Weather").snow) --> undefined-field

            local body = self.entity:get("RigidBody")
            body.mass = body.mass * 2
            body.lock_rotation = { x = true }
            body.mas = 2 --> inject-field
            body.motion = "still" --> assign-type-mismatch
            self.entity:get("AudioSource"):Play()
            self.entity:get("MeshRenderer").mesh = "cube"
            print(self.entity:has("RigidBodie")) --> param-type-mismatch
            tenon.physics.add_force(self, vec3(1))
            tenon.physics.add_force(self.entity, 1) --> param-type-mismatch
            print(tenon.physics.raycast(vec3(0), vec3(1), { triggers = true }).distance)
            print(tenon.physics.raycast(vec3(0), vec3(1)).length) --> undefined-field
            tenon.start(self, tenon.tween(self, "speed", 0, 1, "out_cubic"):loop())
            tenon.tween(self, "speed", 0, 1) --> discard-returns
            tenon.wait(tenon.tween(self, "speed", 0, 1, "smooth")) --> param-type-mismatch
            print(os.time()) --> undefined-global
            tenon.wiat(1) --> undefined-field
        end)");
}

TEST_F(LuaTypeChecking, CppTypesAreCheckedAndTheirNamesAndTooltipsStayText) {
    expect_marked_warnings(R"(
        ---@param opening TypedOpening
        local function widen(opening) opening.width = 2 end
        return function()
            local entity = tenon.world.create("Gate")
            local gate = entity:get("TypedGate")
            widen(gate)
            widen(entity:get("Light")) --> param-type-mismatch
            gate:open_to(45)
            gate:open_to("wide") --> param-type-mismatch
            gate:open_to() --> missing-parameter
            gate["Slam \"it\"\n"](gate, 1) --> redundant-parameter
            gate.package = "one" --> assign-type-mismatch
            gate.angle = "wide" --> assign-type-mismatch
            print(gate.injected) --> undefined-field
            print(entity:get("TypedLockable").anything)

            local loadout = entity:get("Loadout")
            loadout.ammo.bolts = loadout.ammo.bolts - 1
            loadout.ammo.bolts = "many" --> assign-type-mismatch
            loadout.zoom = nil
            loadout.arm = { ["$type"] = "Bow", range = 40 }
            loadout.resists.ice = true
            loadout.resists = { "fire", "ice" }
            loadout.turn = vec3(0, loadout.cell.x, loadout.falloff:evaluate(1))
            print(loadout.spare.inner.small.count)
            print(loadout.spare.inner.small.cuont) --> undefined-field
        end)");
    EXPECT_THAT(folder.read(".tenon/lua/types.lua"),
                ::testing::HasSubstr(R"(angle number # \| string ---\@field injected number \*bold\*)"));
}

TEST_F(LuaTypeChecking, AClassLineMakesAScriptsOwnMembersExact) {
    expect_marked_warnings(R"(
        ---@class Lid
        local Lid = tenon.component { name = "Lid", attributes = { { "speed", 1 } } }
        ---@param force number
        function Lid:shut(force) self.force = force end
        function Lid:on_trigger_entered(event)
            print(self.sped) --> undefined-field
            print(event.visitor:get("Lid").force)
            event.visitor:get("Lid"):shut("hard") --> param-type-mismatch
            print(event.guest) --> undefined-field
        end)");
}

TEST_F(LuaTypeChecking, ATypeWithTheNameOfALuaTypeDoesNotChangeThatType) {
    expect_marked_warnings(R"(
        tenon.component { name = "vec3", attributes = { { "extra", 1 } } }
        return function()
            print(tenon.world.create("Thing"):has("vec3"))
            print(vec3(1).extra) --> undefined-field
        end)");
}

// The server reports nothing in a library, so the files are checked as a project of their own.
TEST_F(LuaTypeChecking, TheDefinitionsThemselvesHaveNoWarnings) {
    write_project(R"(tenon.data { name = "Weapon" }
        tenon.system { name = "Weather", attributes = { { "weapon", data = "Weapon" } } })");
    const Scratch copy;
    std::filesystem::copy(folder / ".tenon/lua", copy.path());
    EXPECT_EQ(lua_warnings(copy.path()), "");
    copy.write("control.lua", "---@meta\n---@class Control\n---@field x tenon.Missing\n");
    EXPECT_THAT(lua_warnings(copy.path()), ::testing::HasSubstr("control.lua:3: undefined-doc-name"));
}

TEST_F(LuaTypeChecking, TheTemplateOfANewScriptHasNoWarnings) {
    write_project(must(read_file(source_folder() / "templates/plugins/new_script.lua")));
    EXPECT_EQ(lua_warnings(folder.path()), "");
}

TEST_F(LuaTypeChecking, TheFirstListingOfTheGuideHasNoWarnings) {
    write_project(manual_listings("lua.md", "lua").at(0));
    EXPECT_EQ(lua_warnings(folder.path()), "");
}

// The tests that build the platformer, the dungeon and a new project check their scripts.
TEST(LuaExamples, TheOtherExamplesHaveNoWarnings) {
    namespace fs = std::filesystem;
    const auto is_script = [](const fs::path& file) {
        return file.extension() == ".lua" && !file.native().contains("/.tenon/");
    };
    for (const fs::directory_entry& example : fs::directory_iterator{source_folder() / "examples"}) {
        const std::string name = example.path().filename();
        if (fs::is_directory(example) && name != "platformer" && name != "dungeon" &&
            std::ranges::any_of(fs::recursive_directory_iterator{example}, is_script)) {
            const Scratch folder;
            const fs::path project = copy_example(folder, name);
            ASSERT_EQ(run_tenon(project, {"ide-setup"}).exit_code, 0) << name;
            EXPECT_EQ(lua_warnings(project), "") << name;
        }
    }
}

}  // namespace
}  // namespace tenon::testing
