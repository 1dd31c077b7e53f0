// Plays the playground example with its own code, as the editor and the player do.
#include "project/code/loading.hpp"
#include "support/playground.hpp"
#include "support/test_game.hpp"
#include "world/loading/scene_loading.hpp"

namespace tenon::testing {
namespace {

// This is a single test, because separate tests would each compile the example again.
TEST(Playground, TheCratesStandUntilTheBallIsSteeredIntoThem) {
    const Scratch folder;
    const Project project = must(Project::find(copy_playground(folder)));
    RecordingLog log;
    AssetLibrary assets{project.root()};
    ModelCache models{assets, log};
    Game game{load_project_code(project, log), assets, models, log};
    game.start();
    must(load_scene_file(game.world(), must(assets.locate(project.start_scene()))));
    const auto play = [&game](int frames, std::optional<Key> held = {}) {
        game.world().input_state().release_all();
        if (held) {
            game.world().input_state().set_key(*held, true);
        }
        for (int frame = 0; frame < frames; ++frame) {
            game.step();
        }
    };
    const Entity ball = game.world().find("Ball");
    const Entity camera = game.world().find("Camera");
    const Entity top_crate = game.world().find("Crate 10");
    const Vec3 ball_start = position_of(ball);
    const Vec3 camera_start = position_of(camera);
    const Vec3 crate_start = position_of(top_crate);

    play(120);
    EXPECT_TRUE(near(position_of(top_crate), crate_start, 0.03F));
    EXPECT_TRUE(near(position_of(ball), ball_start));

    play(30, Key::space);
    EXPECT_GT(height_of(ball), ball_start.y + 1);
    play(120);

    play(180, Key::w);
    EXPECT_LT(height_of(top_crate), crate_start.y - 1.5F);
    EXPECT_LT(position_of(ball).z, crate_start.z);
    EXPECT_LT(position_of(camera).z, camera_start.z - 5);
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
