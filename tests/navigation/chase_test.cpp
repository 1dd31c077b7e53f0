// Navigation, an animation graph and a ragdoll together, on real art.
#include "navigation/nav_game.hpp"
#include "support/model_files.hpp"
#include "support/playground.hpp"

#include <tenon/characters/animation_controller.hpp>
#include <tenon/characters/ragdoll.hpp>

namespace tenon::testing {
namespace {

struct Chase : NavGame {};

TEST_F(Chase, AKnightRunsAroundAWallAndUpStairsAttacksWhileRunningAndFalls) {
    if (!std::filesystem::exists(public_data("dungeon"))) {
        GTEST_SKIP() << "set TENON_TEST_DATA to a folder that has the KayKit adventurers and dungeon";
    }
    std::filesystem::copy(source_folder() / "tests/data/chase", folder.path(),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    for (const char* art : {"adventurers/Knight.glb", "adventurers/Rogue.glb", "dungeon/stairs.gltf.glb",
                            "dungeon/wall.gltf.glb", "dungeon/floor_tile_large.gltf.glb"}) {
        std::filesystem::copy(public_data(art), folder.path());
    }
    start();
    const Entity model = (*this)["Model"];
    const auto& graph = *model.read<characters::AnimationController>();
    const auto height_of_bone = [&](const char* bone) {
        return model.read<Animator>()->bone_matrix(bone).value()[3].y - height_of(model);
    };

    float highest_hand_in_run = 0;
    Bounds while_chopping;  // Its x is the height of a foot, and its y that of the sword hand.
    while (world().time() < 15 && !model.read<characters::Ragdoll>()->active) {
        run();
        if (graph.weight_of("Chop", "Arms") > 0.99F) {
            EXPECT_GT(graph.parameter("speed"), 3);
            while_chopping.add(Vec3{height_of_bone("foot.l"), height_of_bone("hand.r"), 0});
        } else if (graph.state("Arms") == "Ready") {
            highest_hand_in_run = std::max(highest_hand_in_run, height_of_bone("hand.r"));
        }
    }
    EXPECT_LT(world().time(), 9);
    EXPECT_NEAR(height_of(model), 4.05, 0.05);
    EXPECT_GT(while_chopping.size().x, 0.1F);
    EXPECT_GT(while_chopping.max.y, highest_hand_in_run + 0.1F);

    run(240);
    EXPECT_NEAR(height_of_bone("head"), 0.4, 0.35);
    EXPECT_NEAR(height_of_bone("hips"), 0.3, 0.25);
    EXPECT_EQ(messages(), "");
}

}  // namespace
}  // namespace tenon::testing
