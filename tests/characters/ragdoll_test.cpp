// Ragdolls, and the joints that they are made of.
#include "characters/figure.hpp"
#include "support/models/model_files.hpp"
#include "support/models/rigged_files.hpp"

#include <tenon/characters/ragdoll.hpp>
#include <tenon/characters/swing_joints.hpp>

namespace tenon::testing {
namespace {

struct Ragdolling : FigureGame {
    /// Starts a game in which that model walks along +Z at 3 m/s.
    void start_walking(std::string_view model, std::string_view clip) {
        write_scene(
            concat(R"("9": {"position": [0, -0.5, 0], "components": {"Collider": {"size": [50, 1, 50]}}},
            "1": {"name": "Figure", "components": {"Ragdoll": {}, "MeshRenderer": {"mesh": {"$asset": ")",
                   model, R"("}}, "Animator": {"clip": ")", clip, R"("},
                "CharacterController": {"vertical_offset": 1, "walk_velocity": [0, 0, 3]}}})"));
        start();
        run(20);
    }

    [[nodiscard]] characters::Ragdoll& ragdoll() const { return *figure().get<characters::Ragdoll>(); }
};

TEST_F(Ragdolling, ItTakesOverThePoseAndTheMotionAndGivesThemBack) {
    write_gltf_strip(folder, "strip");
    start_walking("strip.gltf", "bend");
    const Mat4 upper = figure().read<Animator>()->bone_matrix("upper").value();
    ragdoll().active = true;
    run();
    const Mat4 taken = figure().read<Animator>()->bone_matrix("upper").value();
    EXPECT_TRUE(near(taken[3], upper[3] + Vec4{0, 0, 0.05, 0}));
    EXPECT_TRUE(near(taken[0], upper[0], 0.04F));
    EXPECT_NEAR(ragdoll().body("upper").read<RigidBody>()->velocity.z, 3, 0.01);
    EXPECT_FALSE(figure().read<CharacterController>()->enabled());

    run(60);
    save_and_restart();
    run(180);
    EXPECT_LT(bone("upper").y, 0.6);
    const Vec3 lying = bone("lower");
    ragdoll().active = false;
    run();
    EXPECT_TRUE(near(bone("lower"), lying, 0.05F));
    figure().get<CharacterController>()->walk_velocity = Vec3{0};
    run(60);
    EXPECT_TRUE(near(bone("upper"), {lying.x, 1, lying.z}, 0.1F));
    EXPECT_EQ(world().entities_with<RigidBody>().size(), 0U);
    EXPECT_EQ(messages(), "");
}

TEST_F(Ragdolling, AKnightFallsInOnePieceAndComesToRestTheSameInEachRun) {
    if (!std::filesystem::exists(public_data("adventurers"))) {
        GTEST_SKIP() << "set TENON_TEST_DATA to a folder that has the KayKit adventurers";
    }
    std::filesystem::copy_file(public_data("adventurers/Knight.glb"), folder / "knight.glb");
    std::vector<Vec3> heads;
    for (int round = 0; round < 2; ++round) {
        start_walking("knight.glb", "Running_A");
        const float forearm = glm::distance(bone("lowerarm.r"), bone("upperarm.r"));
        const float thigh = glm::distance(bone("lowerleg.l"), bone("upperleg.l"));
        ragdoll().add_impulse({60, 0, 0}, bone("chest"));
        for (int frame = 0; frame < 300; ++frame) {
            run();
            ASSERT_NEAR(glm::distance(bone("lowerarm.r"), bone("upperarm.r")), forearm, 0.04) << frame;
            ASSERT_NEAR(glm::distance(bone("lowerleg.l"), bone("upperleg.l")), thigh, 0.04) << frame;
            ASSERT_GT(std::min({bone("head").y, bone("hips").y, bone("lowerarm.l").y}), -0.05F) << frame;
        }
        heads.push_back(bone("head"));
        run(30);
        EXPECT_TRUE(near(bone("head"), heads.back(), 0.005F));
    }
    EXPECT_LT(heads[0].y, 0.7F);
    EXPECT_GT(heads[0].z, 1.5F);
    EXPECT_EQ(heads[0], heads[1]);
    EXPECT_THAT(world().entities_with<RigidBody>().size(),
                ::testing::AllOf(::testing::Ge(11U), ::testing::Le(20U)));
    EXPECT_EQ(messages(), "");
}

TEST_F(Ragdolling, AFallenCharactersClipsNeitherMoveItNorSendEvents) {
    start_figure(R"("Animator": {"clip": "walk", "events": [{"clip": "walk", "time": 0.25, "name": "step"}]},
        "RootMotion": {}, "Ragdoll": {"bones": {"hips": {}}})");
    run(30);
    ragdoll().active = true;
    run(120);
    EXPECT_TRUE(near(position_of(figure()), {0, 0, 0.75}));
    EXPECT_THAT(figure().read<MotionListener>()->heard, ::testing::ElementsAre("step"));
}

TEST_F(Ragdolling, WithoutASkinItSaysSoAndStaysAsItWas) {
    write_scene(R"("1": {"name": "Figure", "components": {"Animator": {}, "MeshRenderer": {},
        "Ragdoll": {"active": true}, "CharacterController": {}}})");
    start();
    run(3);
    EXPECT_THAT(messages(), ::testing::HasSubstr("use a skinned model"));
    EXPECT_TRUE(figure().read<CharacterController>()->enabled());
}

TEST_F(Ragdolling, JointsHoldALevelRodAtTheirLimits) {
    const auto droop = [this](std::string_view joint) {
        write_scene(concat(R"("1": {"name": "Figure", "position": [1, 0, 0], "components": {
            "Collider": {"size": [2, 0.2, 0.2]}, "RigidBody": {"angular_damping": 2}, )",
                           joint, R"(, "anchor": [-1, 0, 0], "axis": [1, 0, 0]}}})"));
        start();
        run(120);
        return glm::degrees(std::asin(-height_of(figure())));
    };
    EXPECT_NEAR(droop(R"("ConeJoint": {"max_angle": 20)"), 20, 1);
    EXPECT_NEAR(
        droop(R"("SwingTwistJoint": {"swing_axis": [0, 0, 1], "max_swing": 15, "max_side_swing": 50)"), 15,
        1);
    EXPECT_NEAR(
        droop(R"("SwingTwistJoint": {"swing_axis": [0, 1, 0], "max_swing": 15, "max_side_swing": 50)"), 50,
        1);
}

}  // namespace
}  // namespace tenon::testing
