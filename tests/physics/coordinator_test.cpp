// Tests that the simulation follows the changes that code makes to entities.
#include "support/test_game.hpp"

namespace tenon::testing {
namespace {

class Coordinator : public ::testing::Test, protected TestGame {
protected:
    /// A box asleep on a block, 1.5 m up.
    Entity sleeper_on(Entity block) {
        const Entity box = body("Sleeper", position_of(block) + Vec3{0, 1, 0});
        run(1.5F);
        EXPECT_EQ(physics().velocity(box), Vec3{0});
        return box;
    }

    float height_after_a_while(Entity entity) {
        run(1.5F);
        return height_of(entity);
    }

    Entity block(float x = 0) { return collider("Block", {x, 0.5F, 0}); }

    Entity ground = floor();
};

TEST_F(Coordinator, WhatSleptOnASupportFallsHoweverThatGoes) {
    const std::array<void (*)(Entity), 6> ways{
        [](Entity support) { support.destroy(); },
        [](Entity support) { support.set_active(false); },
        [](Entity support) { support.remove<Collider>(); },
        [](Entity support) { support.transform().translate({0, 0, 5}); },
        [](Entity support) { support.get<Collider>()->offset = {0, 0, 5}; },
        [](Entity support) { support.get<Collider>()->trigger = true; },
    };
    float x = 0;
    for (const auto take_away : ways) {
        const Entity support = block(x += 3);
        const Entity box = sleeper_on(support);
        take_away(support);
        EXPECT_NEAR(height_after_a_while(box), 0.5F, 0.01F) << "at x = " << x;
    }
}

TEST_F(Coordinator, ChangingTheLayerMatrixOrAMaskWakesWhatSleptOnIt) {
    const Entity shelf = block();
    shelf.add<RigidBody>()->motion = Motion::static_;
    shelf.get<RigidBody>()->layer = 7;
    const Entity box = sleeper_on(shelf);
    physics().set_layers_collide(0, 7, false);
    EXPECT_FALSE(physics().layers_collide(7, 0));
    EXPECT_NEAR(height_after_a_while(box), 0.5F, 0.01F);
    ASSERT_TRUE(physics().is_asleep(box));
    box.get<RigidBody>()->collision_mask = ~layer_bit(0);
    EXPECT_LT(height_after_a_while(box), -5);
}

TEST_F(Coordinator, EnvironmentBoxesHoldBodiesAndSendingThemAgainWakesNothing) {
    std::vector<EnvironmentBox> boxes{{.position = {0, 2, 0}, .size = {4, 0.04F, 4}}};
    physics().set_environment_boxes(boxes);
    const Entity box = body("Box", {0, 4, 0});
    EXPECT_NEAR(height_after_a_while(box), 2.52F, 0.01F);
    ASSERT_TRUE(physics().is_asleep(box));
    const Hit hit = physics().raycast({1.5F, 9, 0}, {0, -1, 0}).value();
    EXPECT_FALSE(hit.entity);
    EXPECT_NEAR(hit.point.y, 2.02F, 0.001F);

    boxes.push_back({.position = {30, 2, 0}});
    physics().set_environment_boxes(boxes);
    game.step();
    EXPECT_TRUE(physics().is_asleep(box));
    physics().set_environment_boxes({});
    EXPECT_NEAR(height_after_a_while(box), 0.5F, 0.01F);
}

TEST_F(Coordinator, AShotIgnoresItsShooterFromTheFrameThatSpawnsIt) {
    const Entity shooter = body("Shooter", {0, 0.5F, 0});
    const Entity target = body("Target", {3, 0.5F, 0});
    run(1);
    const Entity shot = body("Shot", {-0.3F, 0.5F, 0}, ColliderShape::sphere);
    shot.get<Collider>()->radius = 0.1F;
    physics().ignore_collisions(shot, shooter);
    physics().set_velocity(shot, {20, 0, 0});
    shooter.set_active(false);  // This causes its body to be recreated.
    physics().wake(target);
    shooter.set_active(true);
    run(0.5F);
    EXPECT_TRUE(near(position_of(shooter), {0, 0.5F, 0}));
    EXPECT_GT(position_of(target).x, 3.5F);

    physics().ignore_collisions(shooter, shot, false);
    physics().teleport(shot, {0, 2, 0});
    physics().set_velocity(shot, Vec3{0});
    physics().set_angular_velocity(shot, Vec3{0});
    EXPECT_NEAR(height_after_a_while(shot), 1.1F, 0.02F);
}

TEST_F(Coordinator, ABodyWithAllAxesLockedStaysPut) {
    const Entity box = body("Box", {0, 5, 0});
    box.get<RigidBody>()->lock_position =
        box.get<RigidBody>()->lock_rotation = {.x = true, .y = true, .z = true};
    physics().add_impulse(box, {1, 1, 1});
    EXPECT_EQ(height_after_a_while(box), 5);
    box.get<RigidBody>()->lock_position.y = false;
    EXPECT_NEAR(height_after_a_while(box), 0.5F, 0.01F);
}

TEST_F(Coordinator, ATeleportAddsNoVelocityAndIsSeenByTheNextRay) {
    const Entity group = game.world().create("Group");
    const Entity paddle = body("Paddle", {0, 0.5F, 0}, ColliderShape::box, group);
    paddle.get<RigidBody>()->motion = Motion::kinematic;
    const Entity box = body("Box", {2.01F, 0.5F, 0});
    run(1);
    physics().teleport(group, {1, 0, 0});
    EXPECT_EQ(physics().raycast({1.4F, 9, 0}, {0, -1, 0})->entity, paddle);
    game.step();
    EXPECT_EQ(physics().velocity(paddle), Vec3{0});
    EXPECT_TRUE(near(physics().velocity(box), Vec3{0}));

    physics().teleport(box, {7, 3, 0}, from_euler_angles({0, 45, 0}));
    EXPECT_EQ(physics().raycast({7.65F, 9, 0}, {0, -1, 0})->entity, box);
    EXPECT_TRUE(near(physics().velocity(box), Vec3{0}));
}

TEST(KinematicLimits, AFarMoveIsAJumpAndANearOneHitsNoFasterThanTheLimit) {
    TestGame test{with_physics({.gravity = Vec3{0}, .max_kinematic_step = 1, .max_kinematic_speed = 6})};
    const Entity hand = test.body("Hand", {0, 0, 0});
    hand.get<RigidBody>()->motion = Motion::kinematic;
    const Entity ball = test.body("Ball", {6.5F, 0, 0}, ColliderShape::sphere);
    test.game.step();
    hand.transform().set_position({5, 0, 0});
    EXPECT_NEAR(test.physics().raycast({-9, 0, 0}, {1, 0, 0})->distance, 13.5F, 0.001F);
    test.game.step();
    EXPECT_EQ(test.physics().velocity(hand), Vec3{0});
    EXPECT_THAT(test.log.text(), ::testing::HasSubstr("max_kinematic_step"));

    hand.transform().set_position({5.6F, 0, 0});  // 36 m/s
    test.game.step();
    EXPECT_TRUE(near(test.physics().velocity(hand), {6, 0, 0}));
    EXPECT_TRUE(near(test.physics().velocity(ball), {6, 0, 0}));
    EXPECT_NEAR(test.physics().raycast({-9, 0, 0}, {1, 0, 0})->distance, 14.1F, 0.001F);
}

TEST_F(Coordinator, AnInactiveBodyWaitsAndThenCarriesOn) {
    const Entity group = game.world().create("Group");
    const Entity box = body("Box", {0, 100, 0}, ColliderShape::box, group);
    run(1);
    const float height = height_of(box);
    group.set_active(false);
    EXPECT_EQ(height_after_a_while(box), height);
    group.set_active(true);
    run(1);
    EXPECT_NEAR(physics().velocity(box).y, -2 * gravity, 0.01F);
}

TEST_F(Coordinator, MovingADynamicBodyKeepsItsVelocity) {
    const Entity box = body("Box", {0, 100, 0});
    run(1);
    box.transform().set_position({7, 50, 0});
    game.step();
    EXPECT_NEAR(physics().velocity(box).y, -gravity * (1 + step_seconds), 0.01F);
    EXPECT_TRUE(near(position_of(box), {7, 50, 0}, 0.2F));
}

TEST_F(Coordinator, MotionCanChangeDuringPlay) {
    const Entity box = body("Box", {0, 20, 0});
    run(0.5F);
    box.get<RigidBody>()->motion = Motion::static_;
    const float height = height_of(box);
    EXPECT_EQ(height_after_a_while(box), height);
    EXPECT_EQ(physics().velocity(box), Vec3{0});
    box.get<RigidBody>()->motion = Motion::dynamic;
    run(1.5F);
    EXPECT_NEAR(height_after_a_while(box), 0.5F, 0.01F);
}

TEST_F(Coordinator, AWriteCountsThoughAForceCameBetweenItAndItsPointer) {
    const Entity box = body("Box", {0, 20, 0});
    auto* component = box.get<RigidBody>();
    physics().add_force(box, {1, 0, 0});
    component->gravity_scale = 0;
    EXPECT_NEAR(height_after_a_while(box), 20, 0.001F);
}

TEST_F(Coordinator, AKinematicBodyCarriesItsRiderAndStopsAtOnce) {
    const Entity platform = body("Platform", {0, 2, 0});
    platform.get<RigidBody>()->motion = Motion::kinematic;
    platform.get<Collider>()->size = {4, 1, 4};
    const Entity rider = sleeper_on(platform);
    for (int step = 0; step < 120; ++step) {
        platform.transform().translate({step_seconds, 0, 0});
        game.step();
    }
    EXPECT_TRUE(near(physics().velocity(platform), {1, 0, 0}));
    EXPECT_TRUE(near(position_of(rider), {2, 3, 0}, 0.15F));
    game.step();
    EXPECT_EQ(physics().velocity(platform), Vec3{0});
    run(1);
    EXPECT_TRUE(near(position_of(platform), {2, 2, 0}, 0.001F));
    EXPECT_TRUE(near(position_of(rider), {2, 3, 0}, 0.15F));
}

TEST_F(Coordinator, ADynamicChildFollowsThePathOfAnUnparentedTwin) {
    const Entity parent = game.world().create("Parent");
    parent.transform().set_position({1, 2, 3});
    parent.transform().set_euler_angles({20, 30, 40});
    parent.transform().set_scale({-2, 2, 2});
    const Entity twin = body("Twin", {0, 3, -10});
    const Entity child = body("Child", {0, 3, 10});
    child.set_parent(parent);
    for (const Entity box : {twin, child}) {
        physics().set_velocity(box, {2, 1, 0});
        physics().set_angular_velocity(box, {0, 50, 0});
    }
    const auto corner = [](Entity box) { return Vec3{box.transform().world_matrix() * Vec4{0, 0, 0.5F, 1}}; };
    for (int step = 0; step < 40; ++step) {
        game.step();
        ASSERT_TRUE(near(corner(child) - Vec3{0, 0, 20}, corner(twin), 0.001F)) << "in step " << step;
        parent.transform().translate({0.1F, 0, 0});
        parent.transform().rotate({0, 3, 0});
    }
    EXPECT_EQ(log.text(), "");
}

TEST_F(Coordinator, ASleepingChildStaysPutUnderAFallingParent) {
    const Entity child = body("Child", {5, 0.5F, 0});
    run(1.5F);
    const Entity parent = body("Parent", {0, 10, 0});
    child.set_parent(parent);
    run(1);
    EXPECT_LT(height_of(parent), 6);
    EXPECT_TRUE(near(position_of(child), {5, 0.5F, 0}));
}

TEST_F(Coordinator, ANewBodyGoesWithItsParentUntilItsFirstStep) {
    const Entity group = game.world().create("Group");
    const Entity box = body("Box", {0, 0.5F, 0}, ColliderShape::box, group);
    physics().add_impulse(box, {0, 1, 0});
    group.transform().set_position({8, 0, 0});
    run(1);
    EXPECT_TRUE(near(position_of(box), {8, 0.5F, 0}));
}

TEST_F(Coordinator, ChildCollidersMakeOneBodyThatFollowsTheirChanges) {
    const Entity table = body("Table", {0, 3, 0});
    const Entity holder = game.world().create("Holder", table);
    const Entity leg = collider("Leg", {0, -1, 0}, ColliderShape::box, holder);
    EXPECT_NEAR(height_after_a_while(table), 1.5F, 0.01F);
    EXPECT_EQ(leg.transform().position(), (Vec3{0, -1, 0}));

    holder.transform().set_position({0, 0.5F, 0});
    EXPECT_NEAR(height_after_a_while(table), 1, 0.01F);
    holder.set_active(false);
    EXPECT_NEAR(height_after_a_while(table), 0.5F, 0.01F);
    holder.set_active(true);
    EXPECT_NEAR(height_after_a_while(table), 1, 0.01F);
    leg.destroy();
    EXPECT_NEAR(height_after_a_while(table), 0.5F, 0.01F);
}

TEST_F(Coordinator, ARigidBodyTakesOverTheCollidersBelowItAndGivesThemBack) {
    const Entity group = game.world().create("Group");
    const Entity part = collider("Part", {0, 3, 0}, ColliderShape::box, group);
    EXPECT_EQ(height_after_a_while(part), 3);
    group.add<RigidBody>();
    EXPECT_NEAR(height_after_a_while(part), 0.5F, 0.01F);
    group.remove<RigidBody>();
    EXPECT_NEAR(height_of(sleeper_on(part)), 1.5F, 0.02F);
}

TEST_F(Coordinator, AColliderThatLeavesItsBodyBecomesStatic) {
    const Entity table = body("Table", {0, 1.5F, 0});
    const Entity leg = collider("Leg", {0, -1, 0}, ColliderShape::box, table);
    run(1);
    leg.set_parent({});
    EXPECT_NEAR(height_after_a_while(table), 1.5F, 0.02F);
    leg.transform().set_position({9, 0.5F, 0});
    EXPECT_NEAR(height_after_a_while(table), 0.5F, 0.01F);
}

TEST_F(Coordinator, APushOnAPartGoesToItsBody) {
    const Entity table = body("Table", {0, 10, 0});
    physics().add_impulse(collider("Leg", {0, -1, 0}, ColliderShape::box, table), {3, 0, 0});
    EXPECT_TRUE(near(physics().velocity(table), {3, 0, 0}));
}

}  // namespace
}  // namespace tenon::testing
