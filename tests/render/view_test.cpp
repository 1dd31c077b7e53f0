#include "render/stage.hpp"
#include "render/view/cameras.hpp"
#include "render/view/view.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace tenon::testing {
namespace {

using Views = RenderStage;

TEST_F(Views, PixelsRunRightAndDownFromTheTopLeft) {
    const View view = view_through({0, 0, 5}, Quat{1, 0, 0, 0}, {.field_of_view = 90}, {200, 100});
    EXPECT_THAT(*view.to_screen({0, 0, 0}), IsNear(Vec2{100, 50}));
    EXPECT_THAT(*view.to_screen({-10, 5, 0}), IsNear(Vec2{0, 0}));
    EXPECT_FALSE(view.to_screen({0, 0, 6}));
}

TEST_F(Views, ARayThroughAPixelProjectsBackOntoIt) {
    View view = view_from({3, 4, 5}, {-20, 40, 10});
    for (const Mat4& projection : {view.projection, glm::ortho(-4.0F, 4.0F, -3.0F, 3.0F, 0.1F, 50.0F)}) {
        view.projection = projection;
        EXPECT_THAT(*view.to_screen(view.ray_through({17, 93}).at(9)), IsNear(Vec2{17, 93}));
    }
}

TEST_F(Views, ALensThatCouldShowNothingStillGivesRays) {
    const Lens lens{.field_of_view = 0, .near_plane = 0, .far_plane = -1};
    const View view = view_through(Vec3{0}, Quat{1, 0, 0, 0}, lens, {0, 0});
    EXPECT_THAT(view.ray_through({0, 0}).direction, IsNear(Vec3{0, 0, -1}));
}

TEST_F(Views, TheGameUsesTheActiveCameraOfHighestPriority) {
    place("Old", {.position = {1, 0, 0}}).add<Camera>();
    place("New", {.position = {2, 0, 0}}).add<Camera>();
    const Entity urgent = place("Urgent", {.position = {3, 0, 0}, .scale = {2, -5, 0}});
    urgent.add<Camera>()->priority = 1;
    EXPECT_THAT(game_view(world, models, {}).position(), IsNear(Vec3{3, 0, 0}));
    urgent.set_active(false);
    EXPECT_THAT(game_view(world, models, {}).position(), IsNear(Vec3{1, 0, 0}));
}

TEST_F(Views, TheFramingDistanceFitsTheSphereRoundTheBoundsIntoTheNarrowerSide) {
    const Bounds bounds{.min = {0, 0, 0}, .max = {3, 4, 0}};
    EXPECT_NEAR(framing_distance(bounds, {.field_of_view = 60}, {200, 100}), 5, 1e-4);
    EXPECT_GT(framing_distance(bounds, {.field_of_view = 60}, {100, 200}), 8);
}

TEST_F(Views, WithNoCameraTheGameFramesEverything) {
    const std::array places{Vec3{500, 0, 0}, Vec3{530, 20, -40}};
    for (const Vec3& position : places) {
        shape(Primitive::cube, {.position = position});
    }
    const View view = game_view(world, models, {.width = 100, .height = 400});
    for (const Vec3& position : places) {
        const Vec2 pixel = view.to_screen(position).value();
        EXPECT_EQ(pixel, glm::clamp(pixel, Vec2{0}, Vec2{100, 400}));
    }
}

}  // namespace
}  // namespace tenon::testing
