// Compares simulated motion with analytic solutions.
#include "support/test_game.hpp"

#include <cmath>

namespace tenon::testing {
namespace {

Entity floating_box(TestGame& test, float mass) {
    const Entity box = test.body("Box", {0, 0, 0});
    auto* body = box.get<RigidBody>();
    body->mass = mass;
    body->gravity_scale = 0;
    body->angular_damping = 0;
    return box;
}

TEST(Dynamics, ABodyFallsFreely) {
    TestGame test;
    const Entity ball = test.body("Ball", {0, 100, 0}, ColliderShape::sphere);
    test.run(2);
    // Each step changes the velocity first, which puts the body half a step ahead of g t² / 2.
    EXPECT_TRUE(near(position_of(ball), {0, 100 - (gravity * 2 * (2 + step_seconds) / 2), 0}, 0.001F));
    EXPECT_TRUE(near(ball.read<RigidBody>()->velocity, {0, -gravity * 2, 0}, 0.001F));
    EXPECT_EQ(test.log.text(), "");
}

TEST(Dynamics, ABodyStartsWithTheVelocitiesOfItsComponent) {
    TestGame test;
    const Entity box = floating_box(test, 1);
    box.get<RigidBody>()->velocity = {3, 0, -1};
    box.get<RigidBody>()->angular_velocity = {0, 45, 0};
    test.run(1);
    EXPECT_TRUE(near(position_of(box), {3, 0, -1}));
    EXPECT_TRUE(near(box.transform().euler_angles(), {0, 45, 0}));
}

TEST(Dynamics, DampingDecaysTheVelocityExponentially) {
    TestGame test;
    const Entity box = floating_box(test, 1);
    box.get<RigidBody>()->linear_damping = 0.5F;
    test.physics().set_velocity(box, {4, 0, 0});
    test.run(2);
    EXPECT_TRUE(near(test.physics().velocity(box), {4 * std::exp(-1.0F), 0, 0}));
}

TEST(Dynamics, ABounceReachesTheSquareOfTheRestitution) {
    TestGame test;
    test.floor();
    const Entity ball = test.body("Ball", {0, 5.5F, 0}, ColliderShape::sphere);
    ball.get<Collider>()->restitution = 0.8F;
    test.run(1.1F);
    ASSERT_GT(test.physics().velocity(ball).y, 0);
    for (int step = 0; test.physics().velocity(ball).y > 0; ++step) {
        ASSERT_LT(step, 600);
        test.game.step();
    }
    EXPECT_NEAR(height_of(ball) - 0.5F, 5 * 0.8F * 0.8F, 0.15F);
}

TEST(Dynamics, ASlideEndsWhereTheGeometricMeanOfFrictionSays) {
    TestGame test;
    test.floor().get<Collider>()->friction = 0.8F;
    const Entity box = test.body("Box", {0, 0.5F, 0});
    box.get<Collider>()->friction = 0.2F;
    test.physics().set_velocity(box, {5, 0, 0});
    test.run(3);
    EXPECT_NEAR(position_of(box).x, 5 * 5 / (2 * 0.4F * gravity), 0.06F);
}

TEST(Dynamics, AFastBallDoesNotPassThroughAThinSlab) {
    TestGame test;
    test.collider("Slab", {0, 0, 0}).get<Collider>()->size = {10, 0.04F, 10};
    const Entity ball = test.body("Ball", {0, 3.2F, 0}, ColliderShape::sphere);
    ball.get<Collider>()->radius = 0.05F;
    test.physics().set_velocity(ball, {0, -30, 0});
    test.run(1);
    EXPECT_NEAR(height_of(ball), 0.07F, 0.01F);
}

TEST(Dynamics, AnImpulseWorksInTheFrameThatMakesTheBody) {
    TestGame test;
    const Entity box = floating_box(test, 4);
    test.physics().add_impulse(box, {8, 0, 0});
    EXPECT_TRUE(near(test.physics().velocity(box), {2, 0, 0}));
    test.run(1);
    EXPECT_TRUE(near(position_of(box), {2, 0, 0}));
}

TEST(Dynamics, AForceAndATorqueLastOneStep) {
    TestGame test;
    const Entity box = floating_box(test, 6);  // Its moment of inertia is 6 / 6.
    test.physics().add_force(box, {360, 0, 0});
    test.physics().add_torque(box, {0, 60, 0});
    test.run(1);
    EXPECT_TRUE(near(test.physics().velocity(box), {1, 0, 0}));
    EXPECT_TRUE(near(test.physics().angular_velocity(box), {0, glm::degrees(1.0F), 0}));
}

TEST(Dynamics, PushesOffTheCentreSpinTheBody) {
    TestGame test;
    const Entity box = floating_box(test, 6);
    test.physics().add_impulse_at(box, {0, 0, -2}, {0.5F, 0, 0});
    EXPECT_TRUE(near(test.physics().angular_velocity(box), {0, glm::degrees(1.0F), 0}));
    test.physics().add_angular_impulse(box, {0, 1, 0});
    test.physics().add_force_at(box, {0, 0, -120}, {0.5F, 0, 0});
    test.game.step();
    EXPECT_TRUE(near(test.physics().angular_velocity(box), {0, glm::degrees(3.0F), 0}));
}

TEST(Dynamics, AnImpulseWakesASleepingBody) {
    TestGame test;
    test.floor();
    const Entity box = test.body("Box", {0, 0.5F, 0});
    test.run(2);
    ASSERT_EQ(test.physics().velocity(box), Vec3{0});
    test.physics().add_impulse(box, {0, 5, 0});
    test.run(0.5F);
    EXPECT_GT(height_of(box), 1.5F);
}

TEST(Dynamics, TheSettingsDecideTheLengthOfAStep) {
    TestGame test{with_physics({.steps_per_second = 300})};
    const Entity ball = test.body("Ball", {0, 100, 0}, ColliderShape::sphere);
    test.game.step();
    EXPECT_NEAR(test.physics().velocity(ball).y, -gravity / 300, 1e-5F);
    test.game.advance(0.1);
    EXPECT_NEAR(test.physics().velocity(ball).y, -gravity * 31 / 300, 1e-4F);
}

TEST(Dynamics, ResultsDoNotDependOnTheNumberOfThreads) {
    const auto pile_up = [](std::uint32_t threads) {
        TestGame test{with_physics({.worker_threads = threads})};
        test.floor();
        std::vector<Entity> boxes;
        for (int index = 0; index < 100; ++index) {
            const auto turn = static_cast<float>(index);
            boxes.push_back(test.body("Box", {std::sin(turn), 1 + (0.3F * turn), std::cos(turn)}));
        }
        test.run(2);
        return boxes | std::views::transform(position_of) | std::ranges::to<std::vector>();
    };
    EXPECT_TRUE(pile_up(0) == pile_up(3));
}

}  // namespace
}  // namespace tenon::testing
