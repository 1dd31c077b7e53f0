// Each scene of the gameplay example, played through the public Runtime.
#include "support/lua_language_server.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/test_game.hpp"

#include <tenon/runtime.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct ExampleScene {
    ExampleScene(const std::filesystem::path& project, const std::string& name)
        : runtime(Runtime::open(project / "scenes" / (name + ".scene"), {.own_types = nullptr}).value()) {}
    ExampleScene(const ExampleScene&) = delete;
    ExampleScene& operator=(const ExampleScene&) = delete;
    ~ExampleScene() { EXPECT_EQ(runtime.errors(), 0U); }

    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            runtime.step();
        }
    }

    void hold(const char* control, int frames = 1) {
        runtime.set_control(control, 1);
        play(frames);
        runtime.set_control(control, 0);
        play(1);
    }

    Runtime runtime;
    World& world = runtime.world();
};

void play_components(ExampleScene&& scene) {
    const Entity dodger = scene.world.find("Dodger");
    const Transform& turret = scene.world.find("Turret").transform();
    scene.play(62);
    EXPECT_NE(position_of(dodger).x, 2);
    EXPECT_TRUE(near(turret.forward(), glm::normalize(position_of(dodger) - turret.position())));
    EXPECT_EQ(scene.world.debug().lines().size(), 1U);
    scene.play(150);
    EXPECT_EQ(scene.world.time_scale(), 0.25F);
    scene.play(60);
    EXPECT_FALSE(dodger);
    EXPECT_FALSE(scene.world.find("Lamp").read<Light>()->enabled());
}

void play_input(ExampleScene&& scene) {
    const Entity stroller = scene.world.find("Stroller");
    scene.hold("gamepad.left_x", 30);
    EXPECT_NEAR(position_of(stroller).x, 2, 0.1F);
    scene.hold("key.r");
    scene.hold("key.j");
    EXPECT_EQ(stroller.read<HudText>()->text, "Jump: key.j");
    scene.hold("key.j", 20);
    EXPECT_GT(height_of(stroller), 1.8F);
}

void play_levels(ExampleScene&& scene) {
    const Entity traveller = scene.world.find("Traveller");
    scene.hold("key.space");
    EXPECT_TRUE(scene.world.find("Night"));
    scene.hold("key.space");
    EXPECT_EQ(traveller.read<HudText>()->text, "Journey 2: scenes/day.scene");
}

void play_sound(ExampleScene&& scene) {
    scene.hold("key.space");
    scene.hold("key.s", 30);
    scene.play(100);
    EXPECT_NEAR(scene.world.audio().volume("music"), 0.5F, 0.01F);
    EXPECT_TRUE(scene.world.find("Speaker").read<AudioSource>()->playing());
}

void play_hud(ExampleScene&& scene) {
    const HudBar& bar = *scene.world.find("Tank").read<HudBar>();
    scene.hold("key.enter");
    EXPECT_EQ(bar.value, 0.75F);
    scene.hold("gamepad.dpad_down");
    scene.hold("gamepad.south");
    EXPECT_EQ(bar.value, 0.5F);
}

void play_lua(ExampleScene&& scene) {
    scene.hold("key.space");
    scene.play(110);
    const std::vector<Entity> balls = scene.world.entities_with<RigidBody>();
    ASSERT_EQ(balls.size(), 4U);
    EXPECT_NE(balls.front().read<MeshRenderer>()->color, Color{});
}

// This is a single test, because separate tests would each compile the example again.
TEST(GameplayExample, EachSceneDoesWhatItShows) {
    const Scratch folder;
    const std::filesystem::path project = copy_example(folder, "gameplay");
    play_components({project, "components"});
    play_input({project, "input"});
    play_levels({project, "day"});
    play_sound({project, "sound"});
    play_hud({project, "hud"});
    play_lua({project, "lua"});

    ASSERT_EQ(run_tenon(project, {"script", "tools/spiral.lua", "12"}).exit_code, 0);
    EXPECT_EQ(ExampleScene(project, "spiral").world.entities_with<Collider>().size(), 12U);
    const Outcome check = run_tenon(project, {"check", "--strict"});
    EXPECT_EQ(check.exit_code, 0) << check;
    EXPECT_EQ(lua_warnings(project), "");
    folder.write("gameplay/wrong.lua", R"(tenon.world.find("Ball"):get("Fountain").interval = "often")");
    EXPECT_THAT(lua_warnings(project), ::testing::HasSubstr("wrong.lua:1: assign-type-mismatch"));
    EXPECT_THAT(Runtime::open(project / "none.scene").error(), ::testing::HasSubstr("none.scene"));
}

}  // namespace
}  // namespace tenon::testing
