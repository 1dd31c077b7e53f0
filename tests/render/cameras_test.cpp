// Orthographic cameras, split screen, render layers, overlays and render textures.
#include "render/pictures.hpp"
#include "support/models/model_files.hpp"

namespace tenon::testing {
namespace {

class Cameras : public Pictures {
protected:
    Camera& camera(const Vec3& position, const Vec3& angles = Vec3{0}) {
        return *place("Camera", {.position = position, .angles = angles}).add<Camera>();
    }

    MeshRenderer& block(const Color& color, const Pose& pose = {}) {
        MeshRenderer& added = shape(Primitive::cube, pose);
        paint(added, R"("unlit": true)");
        added.color = color;
        return added;
    }

    /// Takes a picture through the world's cameras.
    Image film(const DrawOptions& options = {}) {
        view = game_view(world, models, size);
        return must(viewport.capture(world, models, game_views(world, models, size), options));
    }

    static constexpr PixelSize size{.width = 160, .height = 120};
    static constexpr Color red{1, 0, 0};
    static constexpr Color green{0, 1, 0};
};

int count_of_red(const Image& image) {
    return static_cast<int>(
        std::ranges::count_if(image.pixels, [](Pixel pixel) { return pixel.r > 200 && pixel.g < 100; }));
}

TEST_F(Cameras, AnOrthographicOneShowsTheSameSizeAtAnyDistance) {
    furnace(0);
    Camera& flat = camera({0, 0, 5});
    flat.projection = CameraProjection::orthographic;
    flat.orthographic_height = 4;
    const Entity target = block(red).entity();
    EXPECT_NEAR(count_of_red(film()), 30 * 30, 4);
    target.transform().set_position({1, 1, -200});
    const Image image = film();
    EXPECT_NEAR(count_of_red(image), 30 * 30, 4);
    EXPECT_GT(image.at(110, 30).r, 200);
}

TEST_F(Cameras, AnOrthographicOneHasShadowsAndLamps) {
    furnace(0);
    lay_floor();
    shape(Primitive::cube, {.position = {0, 2, 0}});
    camera({0, 20, 0}, downwards).projection = CameraProjection::orthographic;
    film();
    const auto sunlight = added_by(light(LightType::directional, {.angles = {-45, -90, 0}}));
    EXPECT_NEAR(sunlight({2, 0, 0}), 0, 0.005);
    EXPECT_GT(sunlight({-2, 0, 0}), 0.15);
    EXPECT_GT(added_by(light(LightType::point, {.position = {-4, 1, 3}}))({-4, 0, 3}), 0.02);
}

TEST_F(Cameras, SplitScreenShowsEachViewInItsViewport) {
    furnace(0);
    block(red);
    block(green, {.position = {100, 0, 0}});
    camera({0, 0, 3}).viewport = {0, 0, 1, 0.5};
    camera({100, 0, 3}).viewport = {0.5, 0.5, 0.5, 0.5};
    const Image image = film();
    EXPECT_EQ(image.at(80, 30), (Pixel{255, 0, 0}));
    EXPECT_EQ(image.at(120, 90), (Pixel{0, 255, 0}));
    EXPECT_EQ(image.at(40, 90), (Pixel{0, 0, 0}));

    // The cube's face is square in a view that is not: 1 m at 2.5 m, in 60 pixels of 60 degrees.
    const float side = 60 / (2 * 2.5F * std::tan(glm::radians(30.0F)));
    EXPECT_NEAR(count_of_red(image), side * side, 45);
}

TEST_F(Cameras, ASmallViewportIsDrawnOverTheMainOneAndDoesNotReplaceIt) {
    furnace(0);
    block(red);
    block(green, {.position = {100, 0, 0}});
    Camera& inset = camera({100, 0, 1});
    inset.viewport = {0.75, 0, 0.25, 0.25};
    const Camera& main = camera({0, 0, 3});
    const Image image = film();
    EXPECT_EQ(image.at(80, 60), (Pixel{255, 0, 0}));
    EXPECT_EQ(image.at(140, 15), (Pixel{0, 255, 0}));
    EXPECT_EQ(Camera::read_current(world), &main);
}

TEST_F(Cameras, AHiddenLayerIsNeitherSeenNorCastsAShadow) {
    lay_floor();
    light(LightType::directional, {.angles = {-45, -90, 0}});
    Camera& main = camera({0, 8, 6}, {-55, 0, 0});
    const Image empty = film();
    block(red, {.position = {0, 2, 0}}).render_layer = RenderLayer::layer_3;
    EXPECT_GT(count_of_red(film()), 50);
    main.hidden_layers.set(RenderLayer::layer_3);
    EXPECT_LE(greatest_difference(film(), empty), 1);
}

TEST_F(Cameras, AWeaponInAnOverlayNeitherClipsIntoAWallNorDarkensIt) {
    light(LightType::directional, {.angles = {-10, -40, 0}});
    shape(Primitive::cube, {.position = {0, 0, -1.5}, .scale = {20, 20, 1}}).color = grey;
    const Camera& main = camera({});
    Camera& overlay = camera({});
    overlay.entity().set_parent(main.entity());
    overlay.output = CameraOutput::overlay;
    const Image wall = film();

    // The weapon's far half is inside the wall.
    MeshRenderer& weapon = block(red, {.position = {0.3, -0.3, -1.2}, .scale = {0.1, 0.1, 1.4}});
    const Vec3 muzzle{0.27, -0.25, -1.8};
    const Image clipped = film();
    EXPECT_NE(hue(clipped, muzzle), "r");
    EXPECT_LT(seen(clipped, {0.5, -0.33, -1}).g, seen(wall, {0.5, -0.33, -1}).g);

    weapon.render_layer = RenderLayer::layer_1;
    const Image image = film();
    EXPECT_EQ(hue(image, muzzle), "r");
    for (const auto& [with, without] : std::views::zip(image.pixels, wall.pixels)) {
        ASSERT_TRUE(with.r > with.g + 10 || std::abs(with.g - without.g) <= 3);
    }
}

TEST_F(Cameras, AFullScreenEffectSeesTheDepthOfAnOverlay) {
    furnace(0);
    folder.write("depth.shader",
                 "void post_process(inout vec3 color, vec2 uv) { color = vec3(scene_depth(uv) / 4.0); }");
    folder.write("depth.material", R"({"tenon": 1, "material": {"shader": {"$asset": "depth.shader"}}})");
    block(green, {.position = {0, 0, -1.5}, .scale = {20, 20, 1}});
    block(red, {.position = {0, 0, -2.5}}).render_layer = RenderLayer::layer_1;
    camera({}).post_effects.emplace_back().material.path = "depth.material";
    Camera& overlay = camera({});
    overlay.output = CameraOutput::overlay;
    overlay.near_plane = 0.01F;
    const Image image = film();
    EXPECT_NEAR(seen(image, {0, 0, -1}).g, 0.5, 0.01);
    EXPECT_NEAR(seen(image, {0.6, 0, -1}).g, 0.25, 0.01);
}

TEST_F(Cameras, ARenderTextureIsShownUprightByAMaterial) {
    furnace(0);
    folder.write("quarters.png", must(encode_png(quarters())));
    folder.write("screen.png", must(encode_png(Image{1, 1})));
    for (const auto& [image, x] : {std::pair{"quarters.png", 100}, {"screen.png", 0}}) {
        MeshRenderer& panel = shape(Primitive::plane, {.position = {x, 0, 0}, .angles = {90, 0, 0}});
        paint(panel, concat(R"("unlit": true, "base_color_map": {"$asset": ")", image, R"("})"));
    }
    Camera& watcher = camera({100, 0, 5});
    watcher.projection = CameraProjection::orthographic;
    watcher.orthographic_height = 1;
    watcher.output = CameraOutput::texture;
    watcher.render_texture.path = "screen.png";
    watcher.render_texture_size = {64, 64};
    expect_upright_quarters(0);

    watcher.transform().set_position({100.5, 0, 5});
    EXPECT_EQ(hue(shoot(), {-0.25, 0.25, 0}), "g");

    // A camera may see its own picture.
    watcher.transform().set_position({0, 0, 5});
    shoot();
    EXPECT_EQ(log.text(), "");
}

TEST_F(Cameras, DebugViewsShowColoursNormalsEdgesAndOverdraw) {
    shape(Primitive::cube).color = {1, 0, 0};
    EXPECT_EQ(shoot({.shading = Shading::unlit}).at(80, 60), (Pixel{255, 0, 0}));

    const Pixel normal = shoot({.shading = Shading::normals}).at(80, 60);
    EXPECT_NEAR(normal.r, 128, 2);
    EXPECT_NEAR(normal.g, 128, 2);
    EXPECT_EQ(normal.b, 255);

    const Image wires = shoot({.shading = Shading::wireframe});
    EXPECT_EQ(wires.at(80, 48), wires.at(40, 48));
    EXPECT_GT(seen(wires, {0, 0, 0.5}).r + seen(wires, {0.02, 0, 0.5}).r, 2 * seen(wires, {0, 0.25, 0.5}).r);

    const int once = shoot({.shading = Shading::overdraw}).at(80, 60).r;
    shape(Primitive::cube, {.position = {0, 0, -2}});
    EXPECT_GT(shoot({.shading = Shading::overdraw}).at(80, 60).r, once + 10);
}

}  // namespace
}  // namespace tenon::testing
