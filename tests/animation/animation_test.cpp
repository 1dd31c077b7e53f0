// Each test runs twice: on a model that is drawn as a whole, and on a model that is placed as a prefab.
#include "animation/animation.hpp"
#include "render/view/picking.hpp"
#include "support/models/rigged_files.hpp"
#include "support/test_game.hpp"
#include "world/drawn_mesh.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct ClipListener : ComponentPlugin {
    std::vector<std::string> heard;
    void on_clip_event(const ClipEvent& event) override { heard.push_back(event.name); }
};
TENON_COMPONENT(ClipListener, "Tests/Clip Listener");

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Animating : public ::testing::TestWithParam<bool>, public TestGame {
protected:
    Animating() {
        write_gltf_strip(folder, "strip");
        assets.refresh();
        if (GetParam()) {
            root = game.world().spawn({.path = "strip.gltf"});
            drawn = game.world().find(join(root.id(), id_from_text("strip")));
        } else {
            root = drawn = game.world().create("Strip");
            root.add<MeshRenderer>()->mesh = {.model = {.path = "strip.gltf"}};
            root.add<Animator>();
        }
        root.transform().set_position({0, 0, 5});
    }

    [[nodiscard]] Animator& animator() const { return *root.get<Animator>(); }

    /// Returns the position, relative to the root, of the vertex that is at the top right in the rest pose.
    Vec3 corner() {
        const auto model = model_of(*drawn.read<MeshRenderer>(), models);
        const std::vector<Vertex>& vertices = model->parts.at(0).mesh->vertices;
        const auto index = std::ranges::find(vertices, Vec3{0.5, 2, 0}, &Vertex::position) - vertices.begin();
        const Vec3 own = pose_of(*drawn.read<MeshRenderer>(), model)
                             ->positions_of(model->parts[0])
                             .at(static_cast<std::size_t>(index));
        return Vec3{drawn.transform().world_matrix() * Vec4{own, 1}} - position_of(root);
    }

    Entity root;
    Entity drawn;
};

INSTANTIATE_TEST_SUITE_P(, Animating, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "AsPrefab" : "Whole"; });

TEST_P(Animating, ATaskWaitsUntilTheClipEndsLoopsOrIsReplaced) {
    std::vector<double> times;
    root.add<ClipListener>()->start([&]() -> Task {
        co_await wait_for_clip(root);
        for (const bool loop : {false, true, true}) {
            animator().play("bend", {.loop = loop, .restart = true});
            times.push_back(game.world().time());
            co_await wait_for_clip(root);
        }
        times.push_back(game.world().time());
    });
    run(2.5F);
    animator().play("slide");
    run(2);
    EXPECT_THAT(times, ::testing::Pointwise(::testing::DoubleNear(0.06), {0.0, 1.0, 2.0, 2.5}));
}

TEST_P(Animating, AClipLoopsAtItsSpeedOrHoldsItsEnd) {
    EXPECT_THAT(animator().clips(), ElementsAre("bend", "slide"));
    animator().clip = "slide";
    animator().speed = 2;
    run(1.25F);
    EXPECT_TRUE(near(corner(), {1, 2, 0}));
    EXPECT_FALSE(animator().finished());
    ASSERT_TRUE(animator().play("bend", {.loop = false}));
    run(2);
    EXPECT_TRUE(near(corner(), {-1, 1.5, 0}));
    EXPECT_TRUE(animator().finished());
    animator().speed = -1;
    run(0.5);
    EXPECT_NEAR(animator().time(), 0.5, 1e-3);
    animator().stop();
    run(step_seconds);
    EXPECT_TRUE(near(corner(), {0.5, 2, 0}));
    EXPECT_EQ(log.text(), "");
}

TEST_P(Animating, ACrossFadeMixesBothAsTheyPlayOnAndPlayingAgainChangesNothing) {
    animator().play("slide");
    run(0.5);
    for (int frame = 0; frame < 30; ++frame) {
        animator().play("bend", {.fade = 1});
        run(step_seconds);
    }
    // A 50/50 blend of slide at 1 s and bend at 0.5 s moves the bone by 0.5 m and rotates it by 22.5 degrees.
    const Mat4 upper = animator().bone_matrix("upper").value();
    EXPECT_TRUE(near(upper[3], {0.5, 1, 5}));
    EXPECT_TRUE(near(upper[0], {0.9239, 0.3827, 0}));
    run(0.6F);
    EXPECT_TRUE(near(animator().bone_matrix("upper").value()[3], {0, 1, 5}));
    EXPECT_FALSE(animator().bone_matrix("tail"));
}

TEST_P(Animating, EventsComeOnceForEachPassingInOrder) {
    const ClipListener& listener = *root.add<ClipListener>();
    animator().events = {
        {"bend", 0.75F, "late"}, {"bend", 0, "start"}, {"slide", 0.1F, "other"}, {"bend", 0.7F, "sooner"}};
    animator().speed = 7;
    animator().play("bend");
    run(0.25F + step_seconds);
    EXPECT_THAT(listener.heard, ElementsAre("start", "sooner", "late", "start", "sooner", "late"));

    root.get<ClipListener>()->heard.clear();
    animator().events.push_back({"bend", 1, "end"});
    animator().play("bend", {.loop = false, .restart = true});
    run(1);
    animator().speed = -1;
    run(0.28F);
    EXPECT_THAT(listener.heard, ElementsAre("start", "sooner", "late", "end", "late"));
}

TEST_P(Animating, AClipFromAnotherFileMovesTheBonesOfTheSameNames) {
    write_gltf_strip(folder, "wave", {.with_mesh = false, .first_clip = "Take 001", .with_slide = false});
    assets.refresh();
    animator().clip_files.push_back({{.path = "wave.gltf"}});
    ASSERT_TRUE(animator().play("wave", {.loop = false})) << log.text();
    run(1.1F);
    EXPECT_TRUE(near(corner(), {-1, 1.5, 0}));
}

TEST_P(Animating, AWrongNameIsReportedOnceWithTheRightOnes) {
    EXPECT_FALSE(animator().play("dance"));
    animator().clip = "jig";
    run(0.1F);
    EXPECT_EQ(log.errors(), 2U);
    EXPECT_THAT(log.text(), HasSubstr("there is no clip 'jig'; the clips are bend, slide"));
    EXPECT_FALSE(animator().play("Bend"));
    EXPECT_THAT(log.text(), HasSubstr("there is no clip 'Bend'; did you mean 'bend'?"));
}

TEST_P(Animating, WhatIsAttachedFollowsItsBoneAndRaysHitThePose) {
    const Entity sword = game.world().create("Sword", GetParam() ? game.world().find("upper") : root);
    sword.transform().set_position({0, 1, 0});
    if (!GetParam()) {
        BoneAttachment& attachment = *sword.add<BoneAttachment>();
        attachment.bone = "upper";
        attachment.offset = {0, 1, 0};
    }
    animator().play("bend", {.loop = false});
    run(1.1F);
    EXPECT_TRUE(near(position_of(sword), {-1, 1, 5}));
    EXPECT_TRUE(near(sword.transform().up(), {-1, 0, 0}));
    EXPECT_TRUE(pick(game.world(), models, {.origin = {-0.9, 1.2, 9}}));
    EXPECT_FALSE(pick(game.world(), models, {.origin = {0.3, 1.9, 9}}));
}

TEST_P(Animating, AChangedFileTakesOverInMidPlay) {
    animator().play("bend");
    run(0.5);
    write_gltf_strip(folder, "strip", {.interpolation = "STEP"});
    ASSERT_TRUE(models.refresh());
    run(0.1F);
    EXPECT_TRUE(near(corner(), {0.5, 2, 0}));
}

}  // namespace
}  // namespace tenon::testing
