#include "authoring/scene_view/screen_space.hpp"
#include "authoring/scene_view/viewed_scene.hpp"

namespace tenon::testing {
namespace {

using EditorCameras = ViewedScene;

TEST_F(EditorCameras, OrbitingKeepsThePivotAndTurningKeepsTheEye) {
    camera.orbit({70, 500});
    EXPECT_EQ(camera.pivot(), Vec3{0});
    EXPECT_THAT(camera.position(), IsWithin(1e-4F, Vec3(0, 10, 0)));
    camera.turn({20, -60});
    EXPECT_THAT(camera.position(), IsWithin(1e-4F, Vec3(0, 10, 0)));
}

TEST_F(EditorCameras, PanningKeepsThePivotUnderThePointerInEitherProjection) {
    camera.pan(Vec2{60, -30} / 600.0F);
    EXPECT_THAT(pixel(Vec3{0}), IsWithin(0.1F, Vec2(460, 270)));
    camera.set_orthographic(true);
    EXPECT_THAT(pixel(Vec3{0}), IsWithin(0.1F, Vec2(460, 270)));
    EXPECT_THAT(view().ray_through({0, 0}).direction, IsWithin(1e-4F, camera.forward()));
}

TEST_F(EditorCameras, EachAxisViewLooksAtThePivotFromThatSide) {
    for (const Vec3 side : {Vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
        camera.look_from(side);
        EXPECT_THAT(camera.position(), IsWithin(1e-4F, side * 10.0F));
    }
}

TEST_F(EditorCameras, FramingShowsAllOfTheBounds) {
    const Bounds bounds{.min = {100, 0, -3}, .max = {140, 2, 3}};
    camera.frame(bounds, view().size);
    const ScreenBox picture{.to = {800, 600}};
    EXPECT_TRUE(picture.contains(pixel(bounds.min)) && picture.contains(pixel(bounds.max)));
    EXPECT_GT(glm::distance(pixel(bounds.min), pixel(bounds.max)), 300);
}

TEST_F(EditorCameras, ItIsReadBackAsWrittenAndNonsenseIsRefused) {
    camera.zoom(3);
    camera.set_orthographic(true);
    EXPECT_EQ(EditorCamera::from_value(camera.to_value()), camera);
    EXPECT_FALSE(EditorCamera::from_value(with_member(camera.to_value(), "pivot", Value::string("here"))));
    EXPECT_GT(
        EditorCamera::from_value(with_member(camera.to_value(), "distance", Value::number(-1.0)))->distance(),
        0);
}

}  // namespace
}  // namespace tenon::testing
