// The render scene follows the world, and picks levels of detail.
#include "render/pictures.hpp"
#include "support/values.hpp"

#include <numbers>

namespace tenon::testing {
namespace {

class RenderScenes : public Pictures {
protected:
    /// Writes a sphere of 2,304 triangles, and returns its path.
    std::string write_ball() {
        constexpr int rows = 24;
        constexpr int columns = 48;
        std::string text;
        for (int index = 0; index < (rows + 1) * columns; ++index) {
            const int row = index / columns;
            const double down = std::numbers::pi * (row + 0.1) / (rows + 0.2);
            const double around = 2 * std::numbers::pi * (index % columns) / columns;
            const Vec3 point(std::sin(down) * std::cos(around), std::cos(down),
                             std::sin(down) * std::sin(around));
            text += std::format("v {0} {1} {2}\nvn {0} {1} {2}\n", point.x, point.y, point.z);
        }
        for (int index = 0; index < rows * columns; ++index) {
            const int next = index - (index % columns) + ((index + 1) % columns);
            text += std::format("f {0}//{0} {1}//{1} {2}//{2} {3}//{3}\n", index + 1, next + 1,
                                next + columns + 1, index + columns + 1);
        }
        folder.write("ball.obj", text);
        return "ball.obj";
    }

    std::size_t triangles_from(float distance) {
        view = view_through({0, 0, distance}, Quat{1, 0, 0, 0}, {}, {.width = 400, .height = 400});
        shoot();
        return viewport.statistics().triangles;
    }
};

TEST_F(RenderScenes, TheLevelOfDetailFollowsTheSizeOnScreen) {
    const Entity ball = model(write_ball()).entity();
    EXPECT_EQ(triangles_from(1.5F), 2304U);
    const std::size_t middle = triangles_from(12);
    EXPECT_LT(middle, 1200U);
    EXPECT_LT(triangles_from(100), middle / 2);
    ball.transform().set_scale(Vec3{100 / 12.0F});
    EXPECT_EQ(triangles_from(100), middle);
}

TEST_F(RenderScenes, AnImportSettingTurnsLevelsOfDetailOffAndTheOutlineHardlyDiffers) {
    furnace(0);
    paint(model(write_ball()), R"("unlit": true)");
    triangles_from(12);
    const Image simplified = shoot();
    folder.write("ball.obj.meta", R"({"tenon": 1, "id": "5", "import": {"levels_of_detail": false}})");
    assets.refresh();
    models.refresh();
    EXPECT_EQ(triangles_from(12), 2304U);
    const auto area = [](const Image& image) {
        return static_cast<double>(
            std::ranges::count_if(image.pixels, [](Pixel pixel) { return pixel.g > 128; }));
    };
    const double full = area(shoot());
    const double circumference = 2 * std::sqrt(std::numbers::pi * full);
    EXPECT_NEAR(area(simplified), full, circumference);
}

/// The scene is kept between frames, so it must end up as if it had been extracted from nothing.
TEST_F(RenderScenes, AfterAnyChangesThePictureIsThatOfAFreshScene) {
    Random random{3};
    view = view_from({0, 6, 10}, {-30, 0, 0});
    light(LightType::point, {.position = {0, 3, 0}}).point_shadows = true;
    std::vector<std::pair<Entity, MeshRenderer*>> shapes;
    const auto anywhere = [&] {
        return Vec3{random.range(-2.0F, 2), random.range(0.0F, 1), random.range(-2.0F, 2)};
    };
    const auto change = [&](const Entity& entity, MeshRenderer& kept) {
        switch (random.below(8)) {
        case 0:
            entity.transform().set_position(anywhere() * (random.one_in(4) ? 400.0F : 1.0F));
            break;
        case 1:
            entity.transform().set_scale({random.one_in(2) ? -1 : 1, random.range(0.5F, 2), 1});
            break;
        case 2:
            entity.set_active(random.one_in(2));
            break;
        case 3:
            kept.color = {random.range(0.0F, 1), 1, 0, random.one_in(3) ? 0.5F : 1};
            break;
        case 4:
            kept.mesh.primitive = random.one_in(2) ? Primitive::cone : Primitive::none;
            break;
        case 5:
            kept.set_parameter("metallic", random.range(0.0F, 1));
            break;
        case 6:
            kept.set_enabled(random.one_in(2));
            break;
        default:
            entity.destroy();
        }
    };
    for (int round = 0; round < 12; ++round) {
        for (int step = 0; step < 6; ++step) {
            MeshRenderer& added = shape(Primitive::cube, {.position = anywhere()});
            if (!shapes.empty() && random.one_in(2)) {
                added.entity().set_parent(random.pick(shapes).first);
            }
            shapes.emplace_back(added.entity(), &added);
            shoot({.quality = Quality::low});
            const auto& [entity, kept] = random.pick(shapes);
            change(entity, *kept);
            run_frames(1);
            std::erase_if(shapes, [](const auto& each) { return !each.first; });
        }
        const Image followed = shoot({.quality = Quality::low});
        ModelCache other{assets, log};  // With another cache, the scene starts again.
        Viewport fresh{*renderer};
        ASSERT_LE(
            greatest_difference(followed, must(fresh.capture(world, other, view, {.quality = Quality::low}))),
            1)
            << round;
    }
}

}  // namespace
}  // namespace tenon::testing
