// Tests rigid bodies, against analytic solutions where they exist.
#include "physics/conformance/rig.hpp"

#include <cmath>

namespace tenon::conformance {
namespace {

TEST(ConformanceMotion, FreeFallCoversHalfGTSquared) {
    Rig rig;
    BodyDefinition light = dynamic(sphere());
    light.gravity_scale = 0.5F;
    const BodyId ball = rig.add(dynamic(sphere(), 30), {0, 100, 0});
    const BodyId slow = rig.add(light, {5, 100, 0});
    rig.run(2);
    // An integrator may be up to half a step ahead or behind.
    EXPECT_NEAR(100 - rig.position(ball).y, g * 2 * 2 / 2, (g * 2 * rig.seconds_a_step / 2) + 0.001F);
    EXPECT_TRUE(near(rig.velocity(ball), {0, -2 * g, 0}));
    EXPECT_TRUE(near(rig.velocity(slow), {0, -g, 0}));
}

TEST(ConformanceMotion, ABounceKeepsTheSquareOfTheGreaterRestitution) {
    for (const float restitution : {0.3F, 0.6F, 0.9F}) {
        Rig rig{{.steps_per_second = 240, .worker_threads = 0}};
        BodyShape slab = box({10, 1, 10});
        slab.restitution = restitution;
        BodyShape duller = sphere();
        duller.restitution = 0.2F;
        rig.add(fixed(slab), {0, -0.5F, 0});
        const BodyId ball = rig.add(dynamic(duller), {0, 4.5F, 0});
        rig.run(0.95F);
        float peak = 0;
        rig.run(1, [&] { peak = std::max(peak, rig.position(ball).y - 0.5F); });
        EXPECT_NEAR(peak, 4 * restitution * restitution, 0.05F) << restitution;
    }
}

TEST(ConformanceMotion, ABoxSlidesDownASlopeAsTheGeometricMeanOfFrictionSays) {
    constexpr float friction = 0.4F;  // The geometric mean of 0.8 and 0.2. It holds up to 21.8 degrees.
    for (const float degrees : {20.0F, 30.0F, 45.0F}) {
        Rig rig;
        const Quat tilt = turned(-degrees, {0, 0, 1});
        BodyShape slope = box({100, 1, 10});
        slope.friction = 0.8F;
        BodyShape sled = box({1, 0.2F, 1});
        sled.friction = 0.2F;
        rig.add(fixed(slope), tilt * Vec3{0, -0.5F, 0}, tilt);
        const BodyId body = rig.add(dynamic(sled), tilt * Vec3{0, 0.1F, 0}, tilt);
        rig.run(2);
        const float angle = glm::radians(degrees);
        const float acceleration = std::max(g * (std::sin(angle) - (friction * std::cos(angle))), 0.0F);
        EXPECT_TRUE(near(rig.velocity(body), tilt * Vec3{2 * acceleration, 0, 0}, 0.03F)) << degrees;
    }
}

TEST(ConformanceMotion, ACollisionKeepsMomentum) {
    Rig rig{{.gravity = Vec3{0}, .worker_threads = 0}};
    BodyShape elastic = sphere();
    elastic.restitution = 1;
    const BodyId heavy = rig.add(dynamic(elastic, 3), {-2, 0, 0});
    const BodyId light = rig.add(dynamic(elastic, 1), {0, 0, 0});
    rig->set_velocity(heavy, {.linear = {4, 0, 0}});
    rig.run(1);
    EXPECT_TRUE(near(rig.velocity(heavy), {2, 0, 0}));
    EXPECT_TRUE(near(rig.velocity(light), {6, 0, 0}));
}

TEST(ConformanceMotion, PushesAndDampingFollowTheirLaws) {
    Rig rig{{.gravity = Vec3{0}, .worker_threads = 0}};
    BodyDefinition damped = dynamic(box(), 6);  // Its moment of inertia is 1.
    damped.linear_damping = 0.5F;
    const BodyId body = rig.add(damped, {0, 0, 0});
    rig->add_impulse(body, {.linear = {0, 0, -12}, .point = Vec3{0.5F, 0, 0}});
    EXPECT_TRUE(near(rig->velocity(body).angular, {0, 6, 0}));
    rig->add_force(body, {.angular = {0, -60, 0}});
    rig.run(2);
    EXPECT_TRUE(near(rig.velocity(body), {0, 0, -2 * std::exp(-1.0F)}));
    EXPECT_TRUE(near(rig->velocity(body).angular, {0, 5, 0}));
}

TEST(ConformanceMotion, LockedAxesDoNotMove) {
    Rig rig;
    BodyDefinition flat = dynamic(box());
    flat.lock_position.y = true;
    flat.lock_rotation = {.x = true, .z = true};
    const BodyId body = rig.add(flat, {0, 5, 0});
    rig->add_impulse(body, {.linear = {1, 1, 0}, .angular = Vec3{1.0F / 6}});
    rig.run(1);
    EXPECT_TRUE(near(rig.position(body), {1, 5, 0}));
    EXPECT_TRUE(near(rig->velocity(body).angular, {0, 1, 0}));
}

TEST(ConformanceMotion, EachShapeRestsAtItsOwnHeight) {
    Rig rig;
    rig.floor();
    const BodyId cube = rig.add(dynamic(box({1, 0.4F, 1}, {0, -1, 0})), {0, 2, 0});
    const BodyId ball = rig.add(dynamic(sphere(0.7F)), {3, 2, 0});
    const BodyId pill =
        rig.add(dynamic({.kind = ColliderShape::capsule, .radius = 0.3F, .height = 2}), {6, 2, 0});
    const BodyId drum =
        rig.add(dynamic({.kind = ColliderShape::cylinder, .radius = 1, .height = 0.6F}), {9, 2, 0});
    rig.run(1);
    EXPECT_NEAR(rig.position(cube).y, 1.2F, 0.01F);
    EXPECT_NEAR(rig.position(ball).y, 0.7F, 0.01F);
    EXPECT_NEAR(rig.position(pill).y, 1, 0.01F);
    EXPECT_NEAR(rig.position(drum).y, 0.3F, 0.01F);
}

TEST(ConformanceMotion, AHullRestsOnAMesh) {
    TENON_NEEDS(meshes);
    Rig rig;
    rig.add(fixed(mesh(grid_mesh(10, 4))), {0, 1, 0});
    BodyShape hull = mesh(box_mesh(Vec3{1}), ColliderShape::convex_hull);
    hull.mesh_scale = {-1, 0.5F, 2};
    const BodyId rock = rig.add(dynamic(hull), {0, 3, 0});
    rig.run(1.5F);
    EXPECT_NEAR(rig.position(rock).y, 1.25F, 0.01F);
}

TEST(ConformanceMotion, ABallRisesUnderAMillimetreAcrossTheSeamsOfAMeshFloor) {
    TENON_NEEDS(meshes);
    for (const float radius : {0.05F, 0.1F}) {
        for (const float degrees : {0.0F, 17.0F, 45.0F, -45.0F, 100.0F}) {
            Rig rig;
            rig.add(fixed(mesh(grid_mesh(24, 48))), {0, 0, 0});
            const Vec3 way = turned(degrees, {0, 1, 0}) * Vec3{1, 0, 0};
            const BodyId ball = rig.add(dynamic(sphere(radius)), (-5.0F * way) + Vec3{0, radius, 0.013F});
            rig->set_velocity(
                ball, {.linear = 5.0F * way, .angular = glm::cross(Vec3{0, 1, 0}, way) * (5 / radius)});
            float highest = 0;
            rig.run(2, [&] { highest = std::max(highest, rig.position(ball).y - radius); });
            EXPECT_LT(highest, 0.001F) << radius << " m at " << degrees;
            EXPECT_TRUE(near(rig.velocity(ball), 5.0F * way, 0.1F)) << radius << " m at " << degrees;
        }
    }
}

TEST(ConformanceMotion, ABallAtThirtyMetresASecondDoesNotPassAFourCentimetreSlab) {
    Rig rig;
    rig.add(fixed(box({100, 0.04F, 10})), {0, 0, 0});
    std::vector<BodyId> balls;
    for (float index = 0; balls.size() < 20; ++index) {
        balls.push_back(rig.add(dynamic(sphere(0.05F)), {index, 2 + (index * 0.025F), 0}));
        rig->set_velocity(balls.back(), {.linear = {0, -30, 0}});
    }
    rig.run(1);
    for (const BodyId ball : balls) {
        EXPECT_NEAR(rig.position(ball).y, 0.07F, 0.01F);
    }
}

TEST(ConformanceMotion, AKinematicBodyImpartsTheVelocityOfItsMove) {
    Rig rig{{.gravity = Vec3{0}, .worker_threads = 0}};
    const BodyId bat = rig.add(kinematic(box()), {-2, 0, 0});
    const BodyId ball = rig.add(dynamic(sphere()), {0, 0, 0});
    rig.run(1);
    rig.run(0.5F, [&] { rig.drive(bat, {4 * rig.seconds_a_step, 0, 0}); });
    EXPECT_TRUE(near(rig.velocity(bat), {4, 0, 0}));
    EXPECT_TRUE(near(rig.velocity(ball), {4, 0, 0}));
}

TEST(ConformanceMotion, OnlyDynamicBodiesThatAreAwakeOrJustFellAsleepAreReadBack) {
    Rig rig;
    rig.floor();
    rig.add(kinematic(box()), {5, 5, 0});
    const BodyId body = rig.add(dynamic(box()), {0, 0.6F, 0});
    for (int step = 0; step < 300 && !rig->is_asleep(body); ++step) {
        rig.step();
        ASSERT_EQ(rig.report.moved.size(), 1U);
    }
    EXPECT_EQ(rig.report.moved.front().velocity.linear, Vec3{0});
    rig.step();
    EXPECT_TRUE(rig.report.moved.empty());

    rig->set_gravity({0, g, 0});
    rig.run(1);
    EXPECT_GT(rig.position(body).y, 5);
}

TEST(ConformanceMotion, ChangingABodyKeepsItsVelocityUnlessItStopsBeingDynamic) {
    Rig rig{{.gravity = Vec3{0}, .worker_threads = 0}};
    const BodyId body = rig.add(fixed(box()), {0, 0, 0});
    rig.step();
    ASSERT_TRUE(rig->change_body(body, dynamic(box(), 2)));
    rig->add_impulse(body, {.linear = {2, 0, 0}});
    ASSERT_TRUE(rig->change_body(body, dynamic(sphere(), 9)));
    rig.run(1);
    EXPECT_TRUE(near(rig.position(body), {1, 0, 0}));
    ASSERT_TRUE(rig->change_body(body, kinematic(box())));
    EXPECT_EQ(rig.velocity(body), Vec3{0});
}

/// Returns whether a box on layer 1 rests on a floor on layer 2, given the collision mask of each.
bool is_held_up(LayerMask of_box, LayerMask of_floor, const LayerMatrix& matrix = {}) {
    Rig rig{{.worker_threads = 0, .layer_matrix = matrix}};
    rig.add({.layer = 2, .collision_mask = of_floor, .shapes = {box({10, 1, 10})}}, {0, -0.5F, 0});
    const BodyId body = rig.add(
        {.motion = Motion::dynamic, .layer = 1, .collision_mask = of_box, .shapes = {box()}}, {0, 1, 0});
    rig.run(1);
    return rig.position(body).y > 0;
}

TEST(ConformanceLayers, BodiesMeetOnlyIfTheMatrixAndBothMasksAllow) {
    EXPECT_TRUE(is_held_up(layer_bit(2), layer_bit(1)));
    EXPECT_FALSE(is_held_up(~layer_bit(2), all_layers));
    EXPECT_FALSE(is_held_up(all_layers, ~layer_bit(1)));
    LayerMatrix matrix;
    matrix.set(1, 31, false);
    EXPECT_TRUE(is_held_up(all_layers, all_layers, matrix));
    matrix.set(2, 1, false);
    EXPECT_FALSE(is_held_up(all_layers, all_layers, matrix));
}

TEST(ConformanceLayers, AllThirtyTwoAreToldApart) {
    LayerMatrix matrix;
    for (int layer = 1; layer < layer_count; layer += 2) {
        matrix.set(0, layer, false);
    }
    Rig rig{{.worker_threads = 0, .layer_matrix = matrix}};
    rig.floor();
    for (int layer = 0; layer < layer_count; ++layer) {
        rig.add({.motion = Motion::dynamic, .layer = layer, .shapes = {box()}}, {2 * layer, 1, 0});
    }
    rig.run(1);
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        EXPECT_EQ(rig.position(BodyId{layer + 1}).y > 0, layer % 2 == 0) << layer;
    }
}

TEST(ConformanceLayers, WhatSleptOnASupportWakesHoweverThatGoes) {
    using Way = void (*)(Rig&, BodyId support, BodyId sleeper);
    const std::array<Way, 6> ways{
        [](Rig& rig, BodyId support, BodyId) { rig->remove_body(support); },
        [](Rig& rig, BodyId support, BodyId) { rig->teleport(support, {.position = {9, 0, 0}}); },
        [](Rig& rig, BodyId support, BodyId) {
            EXPECT_TRUE(rig->change_body(support, fixed(box(Vec3{1}, {9, 0, 0}))));
        },
        [](Rig& rig, BodyId support, BodyId) {
            EXPECT_TRUE(rig->change_body(support, {.collision_mask = 0, .shapes = {box()}}));
        },
        [](Rig& rig, BodyId support, BodyId sleeper) { rig->ignore_collisions(support, sleeper, true); },
        [](Rig& rig, BodyId, BodyId) {
            LayerMatrix matrix;
            matrix.set(0, 0, false);
            rig->set_layer_matrix(matrix);
        },
    };
    for (const auto& [index, way] : std::views::enumerate(ways)) {
        Rig rig;
        const BodyId support = rig.add(fixed(box()), {0, 0, 0});
        const BodyId sleeper = rig.add(dynamic(box()), {0, 1, 0});
        rig.run(2);
        ASSERT_TRUE(rig->is_asleep(sleeper));
        way(rig, support, sleeper);
        rig.run(1);
        EXPECT_LT(rig.position(sleeper).y, -3) << index;
    }
}

TEST(ConformanceLayers, IgnoringLastsUntilEachCallIsTakenBack) {
    Rig rig;
    const BodyId ground = rig.floor();
    const BodyId body = rig.add(dynamic(box()), {0, 1, 0});
    const BodyId other = rig.add(dynamic(box()), {3, 1, 0});
    const auto lands = [&] {
        rig->teleport(body, {.position = {0, 1, 0}});
        rig->set_velocity(body, {});
        rig.run(1);
        return rig.position(body).y > 0;
    };
    rig->ignore_collisions(body, ground, true);
    rig->ignore_collisions(ground, body, true);
    rig->ignore_collisions(body, ground, false);
    EXPECT_FALSE(lands());
    EXPECT_GT(rig.position(other).y, 0);
    rig->ignore_collisions(body, ground, false);
    EXPECT_TRUE(lands());
}

TEST(ConformanceCapacity, ABodyPastMaxBodiesIsRefusedByNameAndRoomComesBack) {
    Rig rig{{.max_bodies = 2, .worker_threads = 0}};
    rig.floor();
    const BodyId last = rig.add(dynamic(box()), {0, 1, 0});
    const BackendResult<> extra = rig->add_body(BodyId{2}, dynamic(box()), {});
    ASSERT_FALSE(extra);
    EXPECT_THAT(extra.error(), ::testing::HasSubstr("max_bodies"));
    rig->remove_body(last);
    const BodyId next = rig.add(dynamic(box()), {0, 1, 0});
    rig.run(1);
    EXPECT_NEAR(rig.position(next).y, 0.5F, 0.01F);
}

TEST(ConformanceCapacity, TheDefaultsHoldFiftyThousandBodies) {
    Rig rig{{}};
    rig.add(fixed(box({400, 1, 400})), {0, -0.5F, 0});
    for (int index = 0; index < 50'000; ++index) {
        const int column = index / 2;
        rig.add(dynamic(box()), Vec3(column % 160, 0, column / 160) * 1.2F -
                                    Vec3(100, -0.5F - static_cast<float>(index % 2), 100));
    }
    rig.step();
    rig.step();
    EXPECT_THAT(rig.report.errors, ::testing::IsEmpty());
    ASSERT_EQ(rig.report.moved.size(), 50'000U);
    EXPECT_TRUE(std::ranges::all_of(rig.report.moved,
                                    [](const BodyState& state) { return state.velocity.linear.y > -0.1F; }));
}

}  // namespace
}  // namespace tenon::conformance
