// What changes a pose after the clips: root motion, IK, retargeting and the game's own modifiers.
#include "characters/figure.hpp"
#include "support/values.hpp"

#include <tenon/characters/ik.hpp>
#include <tenon/characters/root_motion.hpp>

namespace tenon::testing {
namespace {

struct SpineBender : PoseModifier {
    void on_pose(SkeletonPose& pose, float /*seconds*/) override {
        pose.turn(pose.skeleton->find("spine").value(), from_euler_angles({0, 0, 30}));
    }
};
TENON_COMPONENT(SpineBender, "Tests/Spine Bender");

struct Poses : FigureGame {
    static constexpr std::string_view ground =
        R"("9": {"position": [0, -0.5, 0], "components": {"Collider": {"size": [50, 1, 50]}}})";
};

TEST_F(Poses, RootMotionCoversTheClipsDistanceAtAnyFrameRate) {
    for (const int frames : {7, 150, 600}) {
        start_figure(R"("Animator": {"clip": "walk"}, "RootMotion": {})");
        figure().transform().set_rotation(from_euler_angles({0, 90, 0}));
        figure().transform().set_scale(Vec3{2});
        for (int frame = 0; frame < frames; ++frame) {
            game->advance(2.5 / frames);
        }
        EXPECT_TRUE(near(position_of(figure()), {static_cast<float>(world().time()) * 3, 0, 0}, 2e-3F))
            << frames;
        EXPECT_TRUE(near(bone("root"), position_of(figure()), 1e-3F));
    }
}

TEST_F(Poses, RootMotionTurnsTheEntityAndFollowsABlend) {
    start_figure(R"("Animator": {"clip": "turn"}, "RootMotion": {})");
    run(120);
    EXPECT_TRUE(near(figure().transform().rotation() * Vec3{0, 0, 1}, {0, 0, -1}, 1e-3F));

    start_graph(R"("parameters": {"x": {"value": 0.5}}, "layers": {"Base": {"start": "S", "states": {"S": {
        "type": "blend_1d", "parameter_x": "x", "points": [{"clip": "walk"}, {"clip": "run", "x": 1}]}}}})",
                R"("RootMotion": {})");
    run(90);  // Two cycles of 0.75 s and 1.75 m.
    EXPECT_TRUE(near(position_of(figure()), {0, 0, 3.5}, 2e-3F));
}

TEST_F(Poses, RootMotionWalksAControllerUntilAWallStopsIt) {
    start_figure(
        R"("Animator": {"clip": "walk"}, "RootMotion": {}, "CharacterController": {"vertical_offset": 1})",
        concat(ground, R"(, "8": {"position": [0, 1, 5], "components": {"Collider": {"size": [9, 2, 1]}}})"));
    run(120);
    EXPECT_TRUE(near(position_of(figure()), {0, 0, 3}, 0.04F));
    EXPECT_EQ(figure().read<CharacterController>()->walk_velocity, Vec3{0});
    run(120);
    EXPECT_TRUE(near(position_of(figure()), {0, 0, 4}, 0.05F));
    EXPECT_TRUE(near(bone("root"), position_of(figure()), 1e-3F));
}

TEST_F(Poses, AHandReachesAnyPointInRangeWithItsElbowTowardsThePole) {
    start_figure(
        R"("Animator": {"clip": "raise"}, "TwoBoneIk": {"end_bone": "hand.l", "pole": {"$entity": "2"}})",
        R"("2": {"name": "Pole", "position": [0, -50, 0]})");
    figure().transform().set_position({3, 0, 1});
    figure().transform().set_rotation(from_euler_angles({0, 40, 0}));
    run();
    const Vec3 shoulder = bone("arm.l");
    Random random{1};
    for (int trial = 0; trial < 50; ++trial) {
        const Vec3 way =
            glm::normalize(Vec3{random.range(-1, 1), random.range(-0.5F, 0.5F), random.range(0.3F, 1)});
        const float distance = random.range(0.1F, 1.3F);
        figure().get<characters::TwoBoneIk>()->point = shoulder + (way * distance);
        run();
        ASSERT_TRUE(near(bone("hand.l"), shoulder + (way * std::min(distance, 1.0F)), 1e-3F)) << trial;
        ASSERT_NEAR(glm::distance(bone("forearm.l"), shoulder), 0.5, 1e-4);
        ASSERT_LE(bone("forearm.l").y, ((shoulder + bone("hand.l")) / 2.0F).y + 1e-3F);
    }
}

TEST_F(Poses, AHeadLooksAtItsTargetWithinItsLimit) {
    start_figure(
        R"("Animator": {}, "LookAtIk": {"bone": "head", "max_angle": 60, "target": {"$entity": "2"}})",
        R"("2": {"name": "Bird", "position": [3, 2, 3]})");
    const auto gaze = [this] { return Vec3{figure().read<Animator>()->bone_matrix("head").value()[2]}; };
    run(90);
    EXPECT_TRUE(near(gaze(), glm::normalize(Vec3{1, 0, 1}), 1e-3F));
    (*this)["Bird"].transform().set_position({-5, 2, -1});
    run(90);
    EXPECT_TRUE(near(gaze(), {-std::sqrt(0.75F), 0, 0.5}, 1e-3F));
}

TEST_F(Poses, TheGamesOwnModifierRunsInOrderWithTheOthers) {
    start_figure(
        R"("Animator": {}, "SpineBender": {}, "TwoBoneIk": {"end_bone": "hand.l", "point": [0.5, 1, 0.3]})");
    run(3);
    EXPECT_TRUE(near(bone("head"), on_circle({0, 1.5, 0}, 0.5F, 120), 1e-3F));
    EXPECT_TRUE(near(bone("hand.l"), {0.5, 1, 0.3}, 1e-3F));
}

TEST_F(Poses, LuaReadsAndChangesBones) {
    folder.write("nod.lua", R"(local Nod = tenon.component { name = "Nod" }
        function Nod:on_late_update()
            local at = tenon.animation.bone_position(self.entity, "head")
            tenon.animation.set_bone_position(self.entity, "head", at + vec3(1, 0, 0))
        end)");
    start_figure(R"("Animator": {"clip": "idle"}, "Nod": {})");
    run(5);
    EXPECT_EQ(messages(), "");
    EXPECT_TRUE(near(bone("head"), {1, 2, 0}, 1e-3F));
}

TEST_F(Poses, AWrongBoneIsReportedOnce) {
    start_figure(R"("Animator": {}, "TwoBoneIk": {"end_bone": "hand.r", "point": [0, 0, 0]})");
    run(5);
    EXPECT_EQ(messages(), "'Figure': TwoBoneIk: the skeleton has no bone 'hand.r'; did you mean 'hand.l'?");
}

TEST_F(Poses, AClipOfALargerFigureKeepsTheBonesLengthsAndScalesTheStride) {
    write_figure(folder, "giant", 3, "mixamorig:");
    folder.write("figure.data",
                 data_text("AnimationGraph", R"("clip_files": [{"$asset": "giant.gltf"}], "layers": {
        "A": {"start": "S", "states": {"S": {"clip": "walk"}}},
        "B": {"order": 1, "mask": {"arm.l": 1}, "start": "S", "states": {"S": {"clip": "raise"}}}})"));
    start_figure(
        R"("Animator": {}, "AnimationController": {"graph": {"$asset": "figure.data"}}, "RootMotion": {})");
    run(30);
    EXPECT_TRUE(near(position_of(figure()), {0, 0, 0.75}, 2e-3F));
    EXPECT_TRUE(near(bone("hand.l"), on_circle({0.5, 1.5, 0.75}, 1, 45), 2e-3F));
    EXPECT_EQ(messages(), "");
}

}  // namespace
}  // namespace tenon::testing
