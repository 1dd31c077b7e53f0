// Navigation, an animation graph and a ragdoll together, on real art.
#include "navigation/nav_game.hpp"
#include "support/models/model_files.hpp"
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

    const auto hand_from_chest = [&] {
        const Animator& animator = *model.read<Animator>();
        return Vec3{glm::inverse(animator.bone_matrix("chest").value()) *
                    animator.bone_matrix("hand.r").value()[3]};
    };

    Bounds hand_in_run;
    Bounds foot_in_chop;
    float reach_beyond_run = 0;  // How far the chop takes the sword hand from where it is in the run.
    while (world().time() < 15 && !model.read<characters::Ragdoll>()->active) {
        run();
        const Vec3 hand = hand_from_chest();
        if (graph.weight_of("Chop", "Arms") > 0.99F) {
            EXPECT_GT(graph.parameter("speed"), 3);
            foot_in_chop.add(Vec3{height_of_bone("foot.l")});
            reach_beyond_run = std::max(
                reach_beyond_run, glm::distance(hand, glm::clamp(hand, hand_in_run.min, hand_in_run.max)));
        } else if (graph.weight_of("Ready", "Arms") > 0.99F) {
            hand_in_run.add(hand);
        }
    }
    EXPECT_LT(world().time(), 9);
    EXPECT_NEAR(height_of(model), 4.05, 0.05);
    EXPECT_GT(foot_in_chop.size().y, 0.1F);
    EXPECT_GT(reach_beyond_run, 0.2F);

    run(240);
    EXPECT_NEAR(height_of_bone("head"), 0.4, 0.35);
    EXPECT_NEAR(height_of_bone("hips"), 0.3, 0.25);
    EXPECT_EQ(messages(), "");
}

}  // namespace
}  // namespace tenon::testing
