// Tests the interpolated poses between steps, and that they never affect the simulation.
#include "support/test_game.hpp"

namespace tenon::testing {
namespace {

/// Runs the test's callbacks in each phase of a frame.
class PhaseHooks : public ComponentPlugin {
public:
    std::function<void(float)> fixed = [](float) {};
    std::function<void(float)> update = [](float) {};
    std::function<void(float)> late = [](float) {};

    void on_fixed_update(float seconds) override { fixed(seconds); }
    void on_update(float seconds) override { update(seconds); }
    void on_late_update(float seconds) override { late(seconds); }
};
TENON_COMPONENT(PhaseHooks, "Tests/Phase Hooks");

Entity kinematic_box(TestGame& test, const Vec3& position) {
    const Entity entity = test.body("Kinematic", position);
    entity.get<RigidBody>()->motion = Motion::kinematic;
    return entity;
}

TEST(Interpolation, BodiesMoveEvenlyAtAnyFrameRateAndLateUpdatesSeeWhatIsDrawn) {
    for (const double rate : {144.0, 75.0, 50.0}) {
        TestGame test{with_physics({.gravity = Vec3{0}})};
        const Entity ball = test.body("Ball", {0, 0, 0});
        ball.get<RigidBody>()->velocity = {6, 0, 0};
        const Entity platform = kinematic_box(test, {0, 5, 0});
        const Entity framewise = kinematic_box(test, {0, 10, 0});
        const Entity hero = test.game.world().create("Hero");
        hero.transform().set_position({0, 15, 0});
        hero.add<CharacterController>()->walk_velocity = {6, 0, 0};
        const Entity stays = test.body("Stays", {0, 20, 0}, ColliderShape::box, platform);
        const Entity camera = test.game.world().create("Camera");
        auto* hooks = camera.add<PhaseHooks>();
        hooks->fixed = [&](float seconds) { platform.transform().translate({6 * seconds, 0, 0}); };
        hooks->update = [&](float seconds) { framewise.transform().translate({6 * seconds, 0, 0}); };
        hooks->late = [&](float) { camera.transform().set_position(position_of(ball)); };
        test.run(1);
        const float resting = position_of(stays).x;
        test.game.advance(1 / rate);

        const std::array movers{ball, platform, framewise, hero, camera};
        for (int frame = 0; frame < 30; ++frame) {
            const auto before = movers | std::views::transform(position_of) | std::ranges::to<std::vector>();
            test.game.advance(1 / rate);
            for (std::size_t index = 0; index < movers.size(); ++index) {
                ASSERT_NEAR(position_of(movers[index]).x - before[index].x, 6 / rate, 1e-4)
                    << index << " at " << rate;
            }
            ASSERT_EQ(position_of(camera), position_of(ball));
            ASSERT_NEAR(position_of(stays).x, resting, 1e-4);
        }
    }
}

TEST(Interpolation, NeverFeedsBackIntoTheSimulation) {
    const auto play = [](const std::function<void(TestGame&, int&)>& run) {
        TestGame test;
        test.floor();
        const Entity group = test.game.world().create("Group");
        group.transform().set_euler_angles({0, 30, 0});
        const Entity paddle = kinematic_box(test, {-2, 0.5F, 0});
        std::vector<Entity> boxes;
        boxes.reserve(8);
        for (int index = 0; index < 8; ++index) {
            boxes.push_back(test.body("Box", {0.1F * static_cast<float>(index), 1 + index, 0},
                                      ColliderShape::box, index % 2 == 0 ? group : Entity{}));
        }
        const Entity part = test.collider("Part", {0.5F, 0, 0}, ColliderShape::sphere, boxes[1]);
        kinematic_box(test, {0, 0, 30}).set_parent(boxes[3]);

        int steps = 0;
        std::vector<Vec3> seen;
        auto* hooks = group.add<PhaseHooks>();
        hooks->fixed = [&](float) {
            paddle.transform().translate({0.02F, 0, 0});
            paddle.transform().set_euler_angles(paddle.transform().euler_angles() + Vec3{2, 0, 0});
            if (++steps <= 120) {
                std::ranges::transform(boxes, std::back_inserter(seen), position_of);
                seen.push_back(paddle.transform().euler_angles());
            }
        };
        hooks->late = [&](float) {  // Both calls make physics read the world while poses are interpolated.
            part.get<Collider>()->friction = 0.5F;
            EXPECT_TRUE(test.physics().raycast({0, 20, 0}, {0, -1, 0}));
        };
        run(test, steps);
        return seen;
    };
    const auto exact = play([](TestGame& test, int&) { test.run(2); });
    for (const double rate : {144.0, 47.0}) {
        EXPECT_TRUE(exact == play([rate](TestGame& test, const int& steps) {
                        while (steps < 120) {
                            test.game.advance(1 / rate);
                        }
                    }))
            << rate;
    }
}

TEST(Interpolation, WhatCodeWritesWhileBodiesAreShownCountsAndTheRestIsTakenBack) {
    TestGame test{with_physics({.gravity = Vec3{0}})};
    const Entity placed = test.body("Placed", {0, 0, 0});
    const Entity turned = test.body("Turned", {0, 5, 0});
    const Entity adopted = test.body("Adopted", {0, 10, 0});
    const Entity parent = test.game.world().create("Parent");
    parent.transform().set_position({3, 3, 3});
    for (const Entity box : {placed, turned, adopted}) {
        box.get<RigidBody>()->velocity = {60, 0, 0};
    }
    test.game.advance(Game::step_seconds);
    EXPECT_NEAR(position_of(turned).x, 0.5F, 1e-4F);

    placed.transform().set_position({20, 0, 0});
    turned.transform().set_euler_angles({0, 45, 0});
    adopted.set_parent(parent);
    test.game.step();
    EXPECT_TRUE(near(position_of(placed), {21, 0, 0}, 1e-4F));
    EXPECT_TRUE(near(position_of(turned), {2, 5, 0}, 1e-4F));
    EXPECT_TRUE(near(turned.transform().euler_angles(), {0, 45, 0}));
    EXPECT_TRUE(near(position_of(adopted), {2, 10, 0}, 1e-4F));
}

}  // namespace
}  // namespace tenon::testing
