// Tests the parts of the platformer that the playthrough in export_test.cpp does not cover.
#include "assets/models/model_cache.hpp"
#include "project/code/loading.hpp"
#include "runtime/game.hpp"
#include "support/playground.hpp"
#include "support/test_world.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

TEST(Platformer, TheCameraComesInBeforeAWallAndGoesOutWhenItIsGone) {
    const Scratch folder;
    const Project project = must(Project::find(copy_example(folder, "platformer")));
    must(write_file(project.root() / "wall.scene", scene_text(R"(
        "1": {"name": "Hero"},
        "2": {"name": "Wall", "position": [0, 0, 3.5], "scale": [9, 9, 1], "components": {"Collider": {}}},
        "3": {"name": "Eye", "components": {"OrbitCamera": {"target": {"$entity": "1"}, "pitch": 0}}})")));
    RecordingLog log;
    AssetLibrary assets{project.root()};
    ModelCache models{assets, log};
    const std::shared_ptr<const Registry> code = load_project_code(project, log);
    Game game{code, assets, models, log, game_settings_of(project, *code, log)};
    game.start();
    must(load_scene_file(game.world(), project.root() / "wall.scene"));
    const auto distance_after = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            game.step();
        }
        return game.world().find("Eye").transform().position().z;
    };
    EXPECT_NEAR(distance_after(1), 2.7, 0.01);
    game.world().find("Wall").destroy();
    EXPECT_LT(distance_after(2), 4);
    EXPECT_NEAR(distance_after(180), 7, 0.01);
    EXPECT_EQ(log.errors(), 0) << log.text();
}

}  // namespace
}  // namespace tenon::testing
