// A gizmo on a bare point, with no entity.
#include "authoring/scene_view/gizmo_drag.hpp"
#include "authoring/scene_view/viewed_scene.hpp"

#include <random>

namespace tenon::testing {
namespace {

using Kind = Handle::Kind;
using Gizmos = ViewedScene;

TEST_F(Gizmos, EachHandleIsGrabbedAtItsGrip) {
    for (const auto& [tool, count] : {std::pair{Tool::move, 7}, {Tool::rotate, 5}, {Tool::scale, 4}}) {
        const Gizmo gizmo{.tool = tool};
        const std::vector<HandleShape> shapes = handle_shapes(gizmo, view());
        EXPECT_EQ(shapes.size(), count);
        for (const HandleShape& shape : shapes) {
            EXPECT_EQ(handle_at(gizmo, view(), shape.grip), shape.handle);
        }
        EXPECT_FALSE(handle_at(gizmo, view(), {10, 10}));
    }
}

TEST_F(Gizmos, ItsSizeInThePictureIsTheSameAtAnyDistance) {
    const auto grip = [this] { return handle_shapes({}, view()).back().grip; };
    const Vec2 before = grip();
    camera.zoom(-20);
    EXPECT_THAT(grip(), IsWithin(0.1F, before));
}

TEST_F(Gizmos, WhatPointsAtTheCameraOrLiesBehindItHasNoHandle) {
    camera.look_from({0, 0, 1});
    EXPECT_EQ(handle_shapes({}, view()).size(), 4);
    EXPECT_THAT(handle_shapes({.origin = {0, 0, 20}}, view()), ::testing::IsEmpty());
}

TEST_F(Gizmos, AnArrowFollowsThePointerAlongItsAxisAndAPlaneAlongBoth) {
    GizmoDrag arrow{{}, view(), {Kind::axis, 0}, pixel({1, 0, 0})};
    arrow.follow(pixel({3.5, 0, 0}), {});
    EXPECT_EQ(arrow.motion().offset, Vec3(2.5, 0, 0));
    EXPECT_EQ(arrow.caption(), "X 2.5 m");

    GizmoDrag plane{{}, view(), {Kind::plane, 1}, pixel({0.5, 0, 0.5})};
    plane.follow(pixel({1.5, 0, -2.5}), {});
    EXPECT_EQ(plane.motion().offset, Vec3(1, 0, -3));
    plane.follow({400, -2000}, {});  // above the horizon
    EXPECT_EQ(plane.motion().offset, Vec3(1, 0, -3));
    plane.move_to({4, 5, 6});
    EXPECT_EQ(plane.motion().offset, Vec3(4, 0, 6));
}

TEST_F(Gizmos, SnappingIsToTheGridAlongTheWorldsAxesAndInStepsAlongOthers) {
    Gizmo gizmo{.origin = {0.2, 0.3, 0}};
    GizmoDrag straight{gizmo, view(), {Kind::axis, 0}, pixel(gizmo.origin)};
    straight.follow(pixel({1.4, 0.3, 0}), {.move = 0.5F});
    EXPECT_THAT(straight.moved(gizmo.origin), IsWithin(1e-6F, Vec3(1.5, 0.3, 0)));

    gizmo.axes = glm::mat3_cast(from_euler_angles({0, 30, 0}));
    GizmoDrag slanted{gizmo, view(), {Kind::axis, 0}, pixel(gizmo.origin)};
    slanted.follow(pixel(gizmo.origin + gizmo.axes[0] * 1.1F), {.move = 0.5F});
    EXPECT_THAT(slanted.motion().offset, IsWithin(1e-6F, gizmo.axes[0]));
}

TEST_F(Gizmos, RingsAndArmsSnapToTheirSteps) {
    camera.look_from({0, 0, 1});
    const Vec2 right = pixel(Vec3{0}) + Vec2{gizmo_size, 0};
    GizmoDrag ring{{.tool = Tool::rotate}, view(), {Kind::axis, 2}, right};
    ring.follow(right - Vec2{0, gizmo_size * 1.5F}, {.angle = 15});
    EXPECT_EQ(ring.motion().degrees, 90);
    EXPECT_THAT(ring.moved({1, 0, 0}), IsWithin(1e-6F, Vec3(0, 1, 0)));

    GizmoDrag arm{{.tool = Tool::scale}, view(), {Kind::axis, 0}, right};
    arm.follow(right + Vec2{gizmo_size * 0.55F, 40}, {.scale = 0.25F});
    EXPECT_EQ(arm.motion().factors, Vec3(1.5, 1, 1));
}

TEST_F(Gizmos, NoDragFromAnySideYieldsNaN) {
    std::mt19937 random{7};
    const auto number = [&](int low, int high) {
        return static_cast<float>(std::uniform_int_distribution{low, high}(random));
    };
    for (int round = 0; round < 200; ++round) {
        camera = {};
        camera.look_from({0, 0, 1});
        camera.orbit(Vec2{number(0, 7), number(-2, 2)} * 45.0F);
        camera.set_orthographic(round % 2 == 0);
        const Gizmo gizmo{.tool = std::array{Tool::move, Tool::rotate, Tool::scale}[random() % 3]};
        for (const HandleShape& shape : handle_shapes(gizmo, view())) {
            GizmoDrag drag{gizmo, view(), shape.handle, shape.grip};
            for (const Vec2 way : {Vec2{0}, Vec2{number(-5000, 5000), number(-5000, 5000)}}) {
                drag.follow(shape.grip + way, {});
                ASSERT_TRUE(is_finite(drag.moved({1, 2, 3}))) << round;
            }
        }
    }
}

}  // namespace
}  // namespace tenon::testing
