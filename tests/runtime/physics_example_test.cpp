// The physics example, played with its own code.
#include "authoring/settings/physics_settings.hpp"
#include "project/code/loading.hpp"
#include "support/playground.hpp"
#include "support/test_game.hpp"
#include "world/loading/scene_loading.hpp"

namespace tenon::testing {
namespace {

// This is a single test, because separate tests would each compile the example again.
TEST(PhysicsExample, EachExhibitDoesWhatItShows) {
    const Scratch folder;
    const Project project = must(Project::find(copy_example(folder, "physics")));
    RecordingLog log;
    AssetLibrary assets{project.root()};
    ModelCache models{assets, log};
    const std::shared_ptr<const Registry> code = load_project_code(project, log);
    Game game{code, assets, models, log, game_settings_of(project, *code, log)};
    LiveWorld& world = game.world();
    game.start();
    must(load_scene_file(world, must(assets.locate(project.start_scene()))));
    const auto play = [&](int frames, std::optional<Key> held = {}) {
        world.input_state().release_all();
        if (held) {
            world.input_state().set_key(*held, true);
        }
        for (int frame = 0; frame < frames; ++frame) {
            game.step();
        }
    };
    Physics& physics = *world.service<Physics>();
    const Entity walker = world.find("Walker");
    const Entity knocked = world.find("Targets").children().back();
    const Entity blasted = world.find("Pile").children().back();
    const Vec3 target = position_of(knocked);
    const Vec3 pile_top = position_of(blasted);

    play(180);
    EXPECT_NEAR(height_of(world.find("Cargo")), 3.3F, 0.02F);
    EXPECT_NEAR(height_of(world.find("Caught Ball")), 2.1F, 0.4F);
    EXPECT_NEAR(world.find("Bar").read<HingeJoint>()->angle(), 133.5F,
                1);  // 45 degrees per second, minus the time to accelerate.
    EXPECT_NEAR(world.find("Plank").read<HingeJoint>()->angle(), 15, 1);
    EXPECT_FALSE(near(position_of(knocked), target, 0.5F));
    EXPECT_TRUE(near(position_of(blasted), pile_top, 0.05F));

    play(20, Key::w);
    play(90, Key::f);
    EXPECT_FALSE(world.find("Keg"));
    EXPECT_FALSE(near(position_of(blasted), pile_top, 1));

    physics.teleport(walker, {7.5F, 0.9F, 3.5F});
    play(120);
    EXPECT_NEAR(world.find("Door").read<SliderJoint>()->position(), 2.2F, 0.02F);

    physics.teleport(walker, {-8, 0.9F, 4.5F});
    play(70, Key::w);
    EXPECT_NEAR(height_of(walker), 1.9F, 0.02F);
    EXPECT_NEAR(world.find("Door").read<SliderJoint>()->position(), 0, 0.02F);
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
