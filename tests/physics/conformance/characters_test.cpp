// Tests characters at several step rates.
#include "physics/conformance/rig.hpp"

#include <cmath>

namespace tenon::conformance {
namespace {

class ConformanceCharacters : public ::testing::TestWithParam<std::uint32_t> {
protected:
    void SetUp() override { TENON_NEEDS(characters); }

    /// Adds a character whose origin is at its feet, and lets it settle for a moment.
    BodyId stand_at(const Vec3& feet) {
        const BodyId id = rig.add({.motion = Motion::kinematic,
                                   .character = CharacterDefinition{.max_slope = pi / 4},
                                   .mass = 70,
                                   .shapes = {{.kind = ColliderShape::capsule,
                                               .pose = {.position = {0, 0.9F, 0}},
                                               .radius = 0.3F,
                                               .height = 1.8F}}},
                                  feet);
        rig.run(0.3F);
        return id;
    }

    /// Adds a slope that rises along X from the origin.
    void add_slope(float degrees) {
        const Quat tilt = turned(degrees, {0, 0, 1});
        rig.add(fixed(box({40, 1, 10})), tilt * Vec3{0, -0.5F, 0}, tilt);
    }

    [[nodiscard]] bool grounded(BodyId id) const { return rig.characters.at(id).ground.has_value(); }

    /// Walks, and counts the steps that end in the air.
    int walk(BodyId id, const Vec3& velocity, float seconds, const std::function<void()>& each = {}) {
        int airborne = 0;
        rig->walk(id, velocity, 0);
        rig.run(seconds, [&] {
            airborne += grounded(id) ? 0 : 1;
            if (each) {
                each();
            }
        });
        rig->walk(id, Vec3{0}, 0);
        return airborne;
    }

    Rig rig{{.steps_per_second = GetParam(), .worker_threads = 0}};
};

TEST_P(ConformanceCharacters, ItWalksAtItsSpeedAndSlidesAlongAWall) {
    const BodyId ground = rig.floor();
    const BodyId wall = rig.add(fixed(box({1, 4, 40})), {5.5F, 2, 0});
    const BodyId walker = stand_at({0, 0.2F, 0});
    EXPECT_EQ(rig.characters.at(walker).ground, ground);
    EXPECT_EQ(walk(walker, {3, 0, 1}, 1), 0);
    EXPECT_TRUE(near(rig.position(walker), {3, 0, 1}));
    walk(walker, {3, 0, 1}, 2);
    EXPECT_TRUE(near(rig.position(walker), {4.7F, 0, 3}, 0.02F));
    EXPECT_TRUE(near(rig.characters.at(walker).velocity, {0, 0, 1}, 0.02F));
    walk(walker, {-3, 0, 0}, 0.5F);
    EXPECT_EQ(rig.story(walker, wall), "began ended");
    EXPECT_EQ(rig.story(walker, ground), "began");
}

TEST_P(ConformanceCharacters, ItClimbsStepsOfTwentyCentimetresAndStaysGroundedGoingDown) {
    rig.floor();
    for (float stair = 0; rig.ids_used < 6; ++stair) {
        rig.add(fixed(box({20, 0.2F, 4})), {11 + (0.3F * stair), 0.1F + (0.2F * stair), 0});
    }
    const BodyId walker = stand_at({0, 0, 0});
    for (const float speed : {0.5F, 2.0F, 6.0F}) {
        EXPECT_EQ(walk(walker, {speed, 0, 0}, 6 / speed), 0) << speed;
        EXPECT_NEAR(rig.position(walker).y, 1, 0.01F) << speed;
        EXPECT_EQ(walk(walker, {-speed, 0, 0}, rig.position(walker).x / speed), 0) << speed;
        EXPECT_NEAR(rig.position(walker).y, 0, 0.01F) << speed;
    }
}

TEST_P(ConformanceCharacters, AStepAboveItsLimitStopsItAndALedgeDropsIt) {
    rig.floor();
    rig.add(fixed(box({4, 0.6F, 4})), {3, 0.3F, 0});
    const BodyId below = stand_at({0, 0, 0});
    walk(below, {2, 0, 0}, 1.5F);
    EXPECT_TRUE(near(rig.position(below), {0.7F, 0, 0}, 0.02F));

    rig.add(fixed(box({4, 2, 4})), {3, 1, 10});
    const BodyId above = stand_at({2, 2, 10});
    EXPECT_GT(walk(above, {-2, 0, 0}, 1.5F), 0);
    EXPECT_NEAR(rig.position(above).y, 0, 0.01F);
}

TEST_P(ConformanceCharacters, ItWalksUpAndDownASlopeAndStandsStillOnIt) {
    add_slope(35);
    const BodyId walker = stand_at({0, 0.1F, 0});
    EXPECT_EQ(walk(walker, {3, 0, 0}, 1), 0);
    const Vec3 top = rig.position(walker);
    EXPECT_GT(top.y, 1.2F);
    EXPECT_EQ(walk(walker, Vec3{0}, 1), 0);
    EXPECT_TRUE(near(rig.position(walker), top, 0.002F));
    EXPECT_EQ(walk(walker, {-6, 0, 0}, 1), 0);
    EXPECT_LT(rig.position(walker).y, -1);
}

TEST_P(ConformanceCharacters, ItStandsStillAgainstASteepSlopeAndSlidesDownOne) {
    rig.floor();
    add_slope(60);
    const BodyId walker = stand_at({-1, 0, 0});
    walk(walker, {3, 0, 0}, 1);
    const Vec3 foot = rig.position(walker);
    EXPECT_NEAR(foot.y, 0, 0.01F);
    float farthest = 0;
    EXPECT_EQ(walk(walker, {3, 0, 0}, 2,
                   [&] { farthest = std::max(farthest, glm::distance(rig.position(walker), foot)); }),
              0);
    EXPECT_LT(farthest, 0.001F);

    const BodyId slider = stand_at({2, 3.9F, 3});
    EXPECT_FALSE(grounded(slider));
    rig.run(2);
    EXPECT_NEAR(rig.position(slider).y, 0, 0.01F);
}

TEST_P(ConformanceCharacters, ItRidesAPlatformThatSlidesRisesSinksAndTurns) {
    const BodyId platform = rig.add(kinematic(box({6, 1, 6})), {0, -0.5F, 0});
    const BodyId rider = stand_at({2, 0, 0});
    for (const Vec3 velocity : {Vec3{3, 0, 1}, Vec3{0, 4, 0}, Vec3{-1, -5, 0}}) {
        EXPECT_EQ(walk(rider, Vec3{0}, 1, [&] { rig.drive(platform, velocity * rig.seconds_a_step); }), 0);
        EXPECT_TRUE(near(rig.position(rider) - rig.position(platform), {2, 0.5F, 0}));
    }
    EXPECT_EQ(walk(rider, Vec3{0}, 1,
                   [&] {
                       Quat& rotation = rig.poses.at(platform).rotation;
                       rotation = glm::normalize(turned(90 * rig.seconds_a_step, {0, 1, 0}) * rotation);
                       rig.drive(platform, Vec3{0});
                   }),
              0);
    EXPECT_TRUE(near(rig.position(rider) - rig.position(platform), {0, 0.5F, -2}, 0.02F));
}

TEST_P(ConformanceCharacters, ItCanJumpOffASinkingLift) {
    const BodyId lift = rig.add(kinematic(box({4, 1, 4})), {0, -0.5F, 0});
    const BodyId rider = stand_at({0, 0, 0});
    const auto sink = [&] { rig.drive(lift, {0, -3 * rig.seconds_a_step, 0}); };
    rig.run(0.5F, sink);
    ASSERT_TRUE(grounded(rider));
    const float start = rig.position(rider).y;
    rig->walk(rider, Vec3{0}, 4);
    rig.run(0.4F, sink);
    EXPECT_FALSE(grounded(rider));
    EXPECT_NEAR(rig.position(rider).y - start, 4 * 4 / (2 * g), 0.08F);
    rig.run(2, sink);
    EXPECT_TRUE(grounded(rider));
    EXPECT_NEAR(rig.position(rider).y - rig.position(lift).y, 0.5F, 0.01F);
}

TEST_P(ConformanceCharacters, ACeilingEndsAJump) {
    rig.floor();
    rig.add(fixed(box({4, 1, 4})), {0, 2.6F, 0});
    const BodyId jumper = stand_at({0, 0, 0});
    rig->walk(jumper, Vec3{0}, 10);
    rig.run(0.4F);
    EXPECT_TRUE(grounded(jumper));
}

TEST_P(ConformanceCharacters, ItPushesWhatItsForceCanMoveAndIsPushedByKinematicBodies) {
    rig.floor();
    const BodyId crate = rig.add(dynamic(box({1.5F, 1.2F, 1.5F}), 20), {2, 0.6F, 0});
    const BodyId safe = rig.add(dynamic(box({1.5F, 1.2F, 1.5F}), 2000), {2, 0.6F, 5});
    const BodyId one = stand_at({0, 0, 0});
    const BodyId other = stand_at({0, 0, 5});
    walk(one, {1, 0, 0}, 3);
    walk(other, {1, 0, 0}, 3);
    EXPECT_GT(rig.position(crate).x, 3.3F);
    EXPECT_NEAR(rig.position(safe).x, 2, 0.02F);

    const BodyId plough = rig.add(kinematic(box({1, 4, 1})), {0.5F, 2, 7});
    rig.run(2, [&] { rig.drive(plough, {0, 0, -2 * rig.seconds_a_step}); });
    EXPECT_NEAR(rig.position(other).z, 2.2F, 0.1F);
}

TEST_P(ConformanceCharacters, RaysBodiesTriggersAndOtherCharactersMeetIt) {
    rig.floor();
    const BodyId zone =
        backend_under_test().capabilities.triggers ? rig.add(trigger(box()), {2, 1, 0}) : BodyId{};
    const BodyId walker = stand_at({0, 0, 0});
    const BodyId blocker = stand_at({5, 0, 0});
    walk(walker, {3, 0, 0}, 2);
    EXPECT_NEAR(rig.position(walker).x, 4.4F, 0.03F);
    EXPECT_TRUE(near(rig.position(blocker), {5, 0, 0}));
    if (backend_under_test().capabilities.triggers) {
        EXPECT_EQ(rig.story(zone, walker), "entered exited");
    }
    if (backend_under_test().capabilities.rays) {
        const BodyHit hit = rig->cast_ray({0, 1, 0}, {1, 0, 0}, 100, {}, false).at(0);
        EXPECT_EQ(hit.body, walker);
        EXPECT_NEAR(hit.distance, rig.position(walker).x - 0.3F, 0.01F);
    }
    BodyShape bouncy = sphere(0.1F);
    bouncy.restitution = 0.5F;
    const BodyId shot = rig.add(dynamic(bouncy), {5, 1.2F, 3});
    rig->set_velocity(shot, {.linear = {0, 0, -30}});
    rig.run(0.3F);
    EXPECT_NEAR(rig.velocity(shot).z, 15, 0.5F);
    EXPECT_EQ(rig.story(shot, blocker), "began ended");
    EXPECT_TRUE(near(rig.position(blocker), {5, 0, 0}));
}

INSTANTIATE_TEST_SUITE_P(StepsASecond, ConformanceCharacters, ::testing::Values(30U, 60U, 300U),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace tenon::conformance
