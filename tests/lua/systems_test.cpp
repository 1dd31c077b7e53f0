// Systems that scripts define, and the feeds, content and drawing that they use.
#include "support/models/rigged_files.hpp"
#include "support/scripted_game.hpp"
#include "support/values.hpp"

#include <tenon/content.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct LuaSystems : ::testing::Test, ScriptedGame {
    LuaSystems() : ScriptedGame({.systems = json(R"({"Score": {"step": 5}})")}) {}

    /// Returns the messages logged since the last call, without their source locations.
    std::vector<std::string> messages() {
        return {std::from_range,
                std::views::transform(std::exchange(log.diagnostics, {}), &Diagnostic::message)};
    }
};

std::string score_system(const std::string& factor) {
    return R"(local Score = tenon.system { name = "Score", attributes = { { "step", 1 } }, before = { "tenon.physics" } }
        function Score:on_start() self.total = self.total or 0 end
        function Score:on_simulate() self.total = self.total + self.step * )" +
           factor + R"( end
        function Score:doubled() return 2 * self.total end
        function Score:on_statistics() tenon.statistic("Total", self.total) end)";
}

TEST_F(LuaSystems, OneHasSettingsAndPhasesAndKeepsItsSelfAcrossAReload) {
    const std::string reader = R"(local Reader = tenon.component { name = "Reader" }
        function Reader:on_start() print(tenon.service("Score"):doubled()) end)";
    load_scripts({score_system("1"), reader});
    game.step();
    load_scripts({score_system("10"), reader});
    game.step();
    add(game.world().create("E"), "Reader");
    EXPECT_EQ(printed(), "110");

    const Systems& systems = game.world().systems();
    const auto score = std::ranges::find(systems.instances(), systems.find("Score"), &SystemInstance::plugin);
    EXPECT_EQ(systems.statistics_of(*score).at(0).figure, "55");
}

TEST_F(LuaSystems, AnErrorNamesItsLineAndDisablesTheSystem) {
    load_scripts({"local Bad = tenon.system { name = 'Bad' }\nfunction Bad:on_end_frame() error('no') end"});
    run(0.1F);
    EXPECT_THAT(printed(),
                ::testing::MatchesRegex("a.lua:2: Bad failed in on_end_frame and is disabled: [^\n]*no"));
    load_scripts({"local Bad = tenon.system { name = 'Bad' }\nfunction Bad:on_simulat() end"});
    EXPECT_THAT(printed(), HasSubstr("did you mean 'on_simulate'?"));
}

TEST_F(LuaSystems, AFeedGivesTheSameHandleForAnEntityThatIsGone) {
    load_scripts({R"(local Index = tenon.system { name = "Index" }
        function Index:on_start() self.changes = tenon.world.watch(self, { "Light" }) self.names = {} end
        function Index:on_update()
            for _, change in ipairs(self.changes()) do
                self.names[change.entity] = self.names[change.entity] or change.entity.name
                print(self.names[change.entity], change.moved, change.entity.exists)
            end
        end)"});
    const Entity lamp = game.world().create("Lamp");
    lamp.add<Light>();
    game.world().create("Other");
    game.step();
    game.step();
    lamp.transform().translate({1, 0, 0});
    game.step();
    lamp.destroy();
    game.step();
    EXPECT_THAT(messages(), ::testing::ElementsAre("Index: Lamp\tfalse\ttrue", "Index: Lamp\ttrue\ttrue",
                                                   "Index: Lamp\tfalse\tfalse"));
}

TEST_F(LuaSystems, TheCanvasWorksInOnDrawAlone) {
    load_scripts({R"(local Sign = tenon.system { name = "Sign" }
        function Sign:on_draw()
            tenon.canvas.rectangle(vec2(0, 0), tenon.canvas.size() / 2, { color = color(1, 0, 0), corner_radius = 3 })
            tenon.canvas.line(vec2(0, 0), vec2(10, 0))
            tenon.canvas.text("Hello", vec2(0, 0), vec2(200, 40), { size = 24, shadow = true })
        end)"});
    game.step();
    const std::span<const OverlayQuad> quads = game.draw_overlay({.size = {400, 200}}).quads();
    ASSERT_EQ(quads.size(), 4U);
    EXPECT_EQ(quads[0].size, Vec2(200, 100));
    EXPECT_EQ(quads[0].color, (Color{1, 0, 0}));
    EXPECT_THAT(run_lua("tenon.canvas.size()"), HasSubstr("only in the on_draw of a system"));
}

TEST_F(LuaSystems, ScriptsReadContentAndSupplyGeometry) {
    write_gltf_strip(folder, "strip");
    folder.write("notes.txt", "hello");
    assets.refresh();
    floor();
    EXPECT_EQ(run_lua(R"(local mesh = tenon.content.meshes("strip.gltf")[1]
        tenon.world.set_geometry(self, { positions = mesh.positions, indices = mesh.indices })
        local ground = tenon.content.collider_meshes(vec3(0, 0, 0), vec3(1, 0.2, 1))[1]
        local nodes, below = tenon.content.nodes("strip.gltf"), nil
        for _, node in ipairs(nodes) do if node.name == "upper" then below = nodes[node.parent].name end end
        print(tenon.content.bytes("notes.txt"), self.entity:has("MeshRenderer"), ground.entity, #ground.indices, below))"),
              "hello\ttrue\tFloor\t6\tlower");
    EXPECT_THAT(
        run_lua("tenon.world.set_geometry(self, { positions = { vec3(0, 0, 0) }, indices = { 0, 1, 1 } })"),
        HasSubstr("the index 0 is out of range"));
}

TEST_F(LuaSystems, AScriptPosesAModelByTheNamesOfItsNodes) {
    write_gltf_strip(folder, "strip");
    assets.refresh();
    World& world = game.world();
    const Entity strip = world.create("Strip");
    strip.add<MeshRenderer>()->mesh = {.model = {.path = "strip.gltf"}};
    const std::shared_ptr<const Model> model = world.content().drawn_model(*strip.read<MeshRenderer>());
    const auto pose = [&](std::string_view nodes) {
        return run_lua("tenon.content.set_pose(tenon.world.find('Strip'), " + std::string{nodes} + ")");
    };
    EXPECT_EQ(pose("{ lower = { position = vec3(3, 0, 0) } }"), "");
    ASSERT_TRUE(world.skin_poses().pose(strip, *model));
    EXPECT_FLOAT_EQ(world.skin_poses().pose(strip, *model)->nodes.at(model->find_node("upper").value())[3].x,
                    3);
    EXPECT_THAT(pose("{ tail = {} }"), HasSubstr("the model has no node 'tail'"));
    EXPECT_EQ(pose("nil"), "");
    EXPECT_FALSE(world.skin_poses().pose(strip, *model));
}

}  // namespace
}  // namespace tenon::testing
