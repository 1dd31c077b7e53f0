// The stock camera: following, turning, and keeping out of walls.
#include "support/project_game.hpp"
#include "support/test_game.hpp"

#include <tenon/gameplay/orbit_camera.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct OrbitCameras : ::testing::Test, ProjectGame {
    void TearDown() override { EXPECT_EQ(messages(), ""); }

    /// The camera looks at the origin from 5 m along +Z.
    void start_with(std::string_view more_entities = "") {
        write_scene(concat(R"("1": {"name": "Target", "components": {"Collider": {}}},
            "2": {"name": "Camera", "components": {"Camera": {},
                  "OrbitCamera": {"target": {"$entity": "1"}, "offset": [0, 0, 0], "pitch": 0, "min_distance": 2}}})",
                           more_entities));
        start();
        run();
    }

    [[nodiscard]] gameplay::OrbitCamera& camera() const {
        return *(*this)["Camera"].get<gameplay::OrbitCamera>();
    }
    [[nodiscard]] Vec3 eye() const { return position_of((*this)["Camera"]); }
};

TEST_F(OrbitCameras, AWallPullsItInAtOnceAndItGoesBackGently) {
    start_with(
        R"(, "3": {"name": "Wall", "active": false, "position": [0, 0, 3], "components": {"Collider": {}}})");
    EXPECT_TRUE(near(eye(), {0, 0, 5}));
    (*this)["Wall"].set_active(true);
    run();
    EXPECT_TRUE(near(eye(), {0, 0, 2.25F}));
    (*this)["Wall"].set_active(false);
    run();
    EXPECT_THAT(eye().z, ::testing::AllOf(::testing::Gt(2.3F), ::testing::Lt(2.6F)));
    run(120);
    EXPECT_TRUE(near(eye(), {0, 0, 5}));
}

TEST_F(OrbitCameras, WithItsBackToAWallItRisesInsteadOfEnteringItsTarget) {
    start_with(R"(, "3": {"position": [0, 0, 1], "components": {"Collider": {"size": [20, 20, 1]}}})");
    run(60);
    EXPECT_TRUE(near(eye(), {0, 2, 0.25F}, 0.15F));
    EXPECT_TRUE(near((*this)["Camera"].transform().forward(), -glm::normalize(eye())));
    camera().min_distance = 0;
    run(200);
    EXPECT_TRUE(near(eye(), {0, 0, 0.25F}));
}

TEST_F(OrbitCameras, UnderALowCeilingItRisesAsFarAsItCan) {
    start_with(R"(, "3": {"position": [0, 0, 1], "components": {"Collider": {"size": [20, 20, 1]}}},
        "4": {"position": [0, 1.75, 0], "components": {"Collider": {"size": [20, 1, 20]}}})");
    run(60);
    EXPECT_TRUE(near(eye(), {0, 1, 0.15F}, 0.15F));
}

TEST_F(OrbitCameras, CharactersLooseBodiesAndTriggersAreNotWalls) {
    start_with(
        R"(, "3": {"position": [0, 0, 1.2], "components": {"CharacterController": {"gravity_scale": 0}}},
        "4": {"position": [0, 0, 2.4], "components": {"Collider": {}, "RigidBody": {"gravity_scale": 0}}},
        "5": {"position": [0, 0, 3.5], "components": {"Collider": {"trigger": true}}},
        "6": {"position": [0, 0, 5], "components": {"Collider": {}, "RigidBody": {"motion": "kinematic"}}})");
    EXPECT_TRUE(near(eye(), {0, 0, 4.25F}));
}

TEST_F(OrbitCameras, TheMouseTurnsItWithinItsLimitsButNotInAPause) {
    start_with();
    EXPECT_TRUE(world().input().cursor_locked());
    world().input_state().move_mouse({}, {600, 0});
    run();
    EXPECT_TRUE(near(eye(), {-5, 0, 0}));
    EXPECT_TRUE(near(camera().ground_direction({0, 1}), {1, 0, 0}));

    world().input_state().move_mouse({}, {0, 9000});
    run();
    EXPECT_EQ(camera().pitch, camera().min_pitch);

    world().set_paused(true);
    world().input_state().move_mouse({}, {100, 0});
    run();
    EXPECT_FLOAT_EQ(camera().yaw, -90);
    camera().set_enabled(false);
    EXPECT_FALSE(world().input().cursor_locked());
}

TEST_F(OrbitCameras, ItLagsBehindItsTargetUnlessItSnapsAndASavedGameKeepsThat) {
    start_with();
    camera().smoothing = 1;
    (*this)["Target"].transform().set_position({10, 0, 0});
    run(10);
    const Vec3 lagging = eye();
    EXPECT_LT(lagging.x, 2);
    save_and_restart();
    run();
    EXPECT_TRUE(near(eye(), lagging, 0.3F));
    camera().snap();
    run();
    EXPECT_TRUE(near(eye(), {10, 0, 5}));
}

}  // namespace
}  // namespace tenon::testing
