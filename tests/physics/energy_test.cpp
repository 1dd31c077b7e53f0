// Bounces, slow motion and high speeds under the default settings.
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

/// Drops a ball from 2 m, simulates for `seconds`, and returns its greatest height in the last 3 s.
float late_bounce_height(float restitution, int seconds) {
    TestGame test;
    test.floor();
    const Entity ball = test.body("Ball", {0, 2.5F, 0}, ColliderShape::sphere);
    ball.get<Collider>()->restitution = restitution;
    test.run(static_cast<float>(seconds - 3));
    float highest = 0;
    for (int step = 0; step < 180; ++step) {
        test.game.step();
        highest = std::max(highest, height_of(ball) - 0.5F);
    }
    return highest;
}

Entity weightless(TestGame& test, const Vec3& position, float radius = 0.5F) {
    const Entity ball = test.body("Ball", position, ColliderShape::sphere);
    ball.get<Collider>()->radius = radius;
    ball.get<RigidBody>()->gravity_scale = 0;
    ball.get<RigidBody>()->angular_damping = 0;
    return ball;
}

TEST(Energy, ABounceNeverGainsAnyAndComesToAnEnd) {
    EXPECT_LT(late_bounce_height(0.95F, 45), 0.006F);
    const float perfect = late_bounce_height(1, 30);
    EXPECT_LT(perfect, 2.05F);
    EXPECT_GT(perfect, 1.5F);
}

TEST(Energy, ASlowBilliardHitIsElastic) {
    TestGame test;
    const std::array balls{weightless(test, {0, 0, 0}, 0.028F), weightless(test, {0.3F, 0, 0}, 0.028F)};
    for (const Entity& ball : balls) {
        ball.get<Collider>()->restitution = 0.95F;
    }
    balls[0].get<RigidBody>()->velocity = {0.8F, 0, 0};
    test.run(1);
    EXPECT_NEAR(balls[1].read<RigidBody>()->velocity.x, 0.78F, 0.02F);
}

TEST(Energy, ASlowUndampedSpinGoesOn) {
    TestGame test;
    const Entity wheel = weightless(test, {0, 0, 0});
    wheel.get<RigidBody>()->angular_velocity = {0, 2, 0};
    test.run(10);
    EXPECT_NEAR(glm::degrees(glm::angle(wheel.transform().rotation())), 20, 0.5F);
}

TEST(Energy, ABulletKeepsItsSpeedAndAGolfBallRollsFast) {
    TestGame test;
    test.floor();
    const Entity bullet = weightless(test, {0, 5, 0});
    bullet.get<RigidBody>()->velocity = {900, 0, 0};
    const Entity golf = test.body("Golf", {-40, 0.021F, 0}, ColliderShape::sphere);
    golf.get<Collider>()->radius = 0.021F;
    golf.get<RigidBody>()->velocity = {10, 0, 0};
    test.run(1);
    EXPECT_NEAR(position_of(bullet).x, 900, 1);
    test.run(2);
    EXPECT_GT(golf.read<RigidBody>()->velocity.x, 6);
    EXPECT_EQ(test.log.text(), "");
}

TEST(Energy, ASpeedLimitThatBitesIsNamedOnce) {
    TestGame test;
    weightless(test, {0, 0, 0}).get<RigidBody>()->velocity = {20'000, 0, 0};
    test.run(0.2F);
    ASSERT_EQ(test.log.diagnostics.size(), 1);
    EXPECT_THAT(test.log.text(), ::testing::HasSubstr("max_speed"));
}

TEST(Energy, AGroundedCharacterIsKnockedBack) {
    TestGame test;
    test.floor();
    const Entity hero = test.game.world().create("Hero");
    hero.transform().set_position({0, 1, 0});
    hero.add<CharacterController>();
    test.run(1);
    test.physics().set_velocity(hero, {6, 0, 0});
    test.run(2);
    const float carried = position_of(hero).x;
    EXPECT_GT(carried, 0.5F);
    test.run(1);
    EXPECT_NEAR(position_of(hero).x, carried, 0.01F);
}

}  // namespace
}  // namespace tenon::testing
