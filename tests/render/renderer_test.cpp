#include "assets/image.hpp"
#include "render/gl/object.hpp"
#include "render/pictures.hpp"
#include "support/models/model_files.hpp"

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

TEST_F(Pictures, AnEmptyWorldShowsBlueSkyAboveGreyGround) {
    const Image image = shoot();
    EXPECT_GT(image.at(80, 0).b, image.at(80, 0).r + 50);
    EXPECT_NEAR(image.at(80, 119).b, image.at(80, 119).r, 25);
}

TEST_F(Pictures, AShadowFallsWhereTheSunsRaysPutIt) {
    lay_floor();
    MeshRenderer& block = shape(Primitive::cube, {.position = {0, 2, 0}});
    Light& sun = light(LightType::directional, {.angles = {-45, -90, 0}});
    const auto sunlight = added_by(sun);
    EXPECT_NEAR(sunlight({1.3, 0, 0}), 0, 0.005);
    EXPECT_NEAR(sunlight({2.7, 0, 0}), 0, 0.005);
    EXPECT_GT(sunlight({3.3, 0, 0}), 0.15);
    EXPECT_GT(sunlight({2, 0, 0.8}), 0.15);
    EXPECT_GT(sunlight({-2, 0, 0}), 0.15);

    for (bool* casts : {&block.cast_shadows, &sun.cast_shadows}) {
        *casts = false;
        EXPECT_GT(added_by(sun)({2, 0, 0}), 0.15);
        *casts = true;
    }
}

TEST_F(Pictures, SomethingOutOfViewStillCastsItsShadow) {
    lay_floor();
    shape(Primitive::cube, {.position = {0, 80, 0}});
    EXPECT_NEAR(added_by(light(LightType::directional, {.angles = downwards}))({0, 0, 0}), 0, 0.005);
}

TEST_F(Pictures, AFloorDoesNotShadowItselfAtAnyHeightOfTheSun) {
    lay_floor();
    Light& sun = light(LightType::directional);
    for (const float height : {5.0F, 20.0F, 55.0F, 90.0F}) {
        sun.transform().set_euler_angles({-height, 25, 0});
        sun.cast_shadows = true;
        const Image with_shadows = shoot();
        sun.cast_shadows = false;
        EXPECT_LE(greatest_difference(with_shadows, shoot()), 1) << height << " degrees";
    }
}

TEST_F(Pictures, SunlightFollowsTheCosineOfItsAngle) {
    lay_floor();
    const Light& sun = light(LightType::directional, {.angles = downwards});
    const float overhead = added_by(sun)({0, 0, 0});
    EXPECT_NEAR(overhead, to_linear(grey).g, 0.03);
    sun.transform().set_euler_angles({-30, 90, 0});
    EXPECT_NEAR(added_by(sun)({0, 0, 0}) / overhead, 0.5, 0.04);
}

TEST_F(Pictures, APointLightFadesWithTheSquareOfDistanceAndEndsAtItsRange) {
    lay_floor();
    Light& bulb = light(LightType::point, {.position = {0, 2, 0}});
    bulb.intensity = 4;
    bulb.range = 100;
    const float at_two_metres = added_by(bulb)({0, 0, 0});
    EXPECT_NEAR(at_two_metres, to_linear(grey).g, 0.03);
    bulb.transform().set_position({0, 4, 0});
    EXPECT_NEAR(added_by(bulb)({0, 0, 0}) / at_two_metres, 0.25, 0.02);
    bulb.range = 3.9F;
    EXPECT_EQ(added_by(bulb)({0, 0, 0}), 0);
}

TEST_F(Pictures, ASpotLightStaysWithinItsCone) {
    lay_floor();
    Light& torch = light(LightType::spot, {.position = {0, 2, 0}, .angles = downwards});
    torch.intensity = 4;
    torch.cone_angle = 90;
    torch.cone_softness = 0;
    const auto added = added_by(torch);
    EXPECT_GT(added({1.8, 0, 0}), 0.05);
    EXPECT_EQ(added({2.2, 0, 0}), 0);
}

TEST_F(Pictures, AWorldWithNoLightGetsASun) {
    lay_floor();
    const float by_default = seen(shoot(), {0, 0, 0}).g;
    light(LightType::directional).entity().set_active(false);
    EXPECT_GT(by_default, 2 * seen(shoot(), {0, 0, 0}).g);
}

TEST_F(Pictures, ATextureIsUprightOnACubeAndTiles) {
    ASSERT_TRUE(write_png(quarters(), folder / "quarters.png"));
    assets.refresh();
    MeshRenderer& cube = shape(Primitive::cube);
    cube.texture.path = "quarters.png";
    expect_upright_quarters(0.5F);
    cube.tiling = {2, 1};
    EXPECT_EQ(hue(shoot(), {0.125, 0.25, 0.5}), "r");
}

TEST_F(Pictures, AModelsTextureIsUprightAndFollowsItsFile) {
    ASSERT_TRUE(write_png(quarters(), folder / "skin.png"));
    write_square(folder, "square", textured_square("skin.png"));
    model("square.gltf");
    expect_upright_quarters(0);
    ASSERT_TRUE(write_png(Image{1, 1, green}, folder / "skin.png"));
    models.refresh();
    EXPECT_EQ(hue(shoot(), {-0.25, 0.25, 0}), "g");
}

TEST_F(Pictures, OnlyADoubleSidedMaterialShowsFromBehind) {
    const auto square = [&](const std::string& name, const std::string& sides, float x) {
        const std::string material =
            R"({"pbrMetallicRoughness": {"metallicFactor": 0}, "doubleSided": )" + sides + "}";
        write_square(folder, name, {.materials = material + ", {}", .vertex_colors = true});
        model(name + ".gltf", {.position = {x, 0, 0}, .angles = {0, 180, 0}});
    };
    const Image empty = shoot();
    square("leaf", "true", -1);
    square("poster", "false", 1);
    const Image image = shoot();
    EXPECT_EQ(hue(image, {-1, 0, 0}), "g");
    EXPECT_EQ(seen(image, {1, 0, 0}), seen(empty, {1, 0, 0}));
}

TEST_F(Pictures, AMissingModelShowsAsMagentaWhateverItsTint) {
    model("gone.glb").color = {0, 1, 0};
    EXPECT_EQ(hue(shoot(), {0.1, 0.1, 0.5}), "rb");
    shoot();
    EXPECT_EQ(log.errors(), 1U);
}

TEST_F(Pictures, AMirroredSphereLooksTheSame) {
    Transform& transform = shape(Primitive::sphere).transform();
    const Image plain = shoot();
    for (const Vec3 scale : {Vec3{-1, 1, 1}, Vec3{-1, -1, 1}, Vec3{-1, -1, -1}}) {
        transform.set_scale(scale);
        EXPECT_LT(glm::distance(seen(shoot(), {0.2, 0.2, 0.41}), seen(plain, {0.2, 0.2, 0.41})), 0.02F);
    }
}

TEST_F(Pictures, AFlattenedSphereIsLitLikeTheDiscThatItHasBecome) {
    lay_floor();
    shape(Primitive::sphere, {.position = {0, 0.1, 0}, .scale = {6, 0.01, 6}}).color = grey;
    const auto sunlight = added_by(light(LightType::directional, {.angles = downwards}));
    EXPECT_NEAR(sunlight({2, 0.1, 0}), sunlight({4, 0, 0}), 0.015);
}

TEST_F(Pictures, SeeThroughMeshesBlendFromBackToFront) {
    shape(Primitive::cube, {.position = {0, 0, 1}}).color = {1, 0, 0, 0.5};
    shape(Primitive::cube, {.position = {0, 0, -1}}).color = {0, 1, 0, 0.5};
    shape(Primitive::cube, {.position = {0, 0, -3}}).color = {0, 0, 0, 1};
    const Pixel pixel = shoot().at(80, 60);
    EXPECT_GT(pixel.r, pixel.g + 20);
    EXPECT_GT(pixel.g, pixel.b + 20);
    EXPECT_EQ(pixel.a, 255);
}

TEST_F(Pictures, ASlantedEdgeIsSmoothed) {
    shape(Primitive::cube, {.position = {0, -5, -5}, .angles = {0, 0, 4}, .scale = {50, 10, 0}}).color = {
        0, 0, 0};
    const Image image = shoot();
    const auto is_between = [&](int x) { return image.at(x, 59).b > 90 && image.at(x, 59).b < 180; };
    EXPECT_GE(std::ranges::count_if(std::views::iota(0, 160), is_between), 4);
}

TEST_F(Pictures, AHiddenEntityLeavesNoTraceNotEvenAShadow) {
    lay_floor();
    const Image without = shoot();
    const Entity cube = shape(Primitive::cube, {.position = {0, 1, 0}}).entity();
    EXPECT_NE(shoot(), without);
    EXPECT_EQ(shoot({.hidden = [&](Entity entity) { return entity == cube; }}), without);
}

TEST_F(Pictures, AnOutlineRunsRoundAllBelowTheEntityEvenBehindAWall) {
    const std::array selection{place("Group", {}), Entity{}};
    shape(Primitive::cube).entity().set_parent(selection[0]);
    shape(Primitive::cube, {.position = {0, 0, 1}, .scale = {9, 9, 0.1}});
    const Image plain = shoot();
    const Image outlined = shoot({.outlined = selection, .outline_width = 3});
    const auto edge = static_cast<int>(view.to_screen({0.5, 0, 0.5})->x);
    EXPECT_EQ(outlined.at(edge - 2, 60), plain.at(edge - 2, 60));
    EXPECT_GT(outlined.at(edge + 1, 60).r, outlined.at(edge + 1, 60).b + 200);
    EXPECT_EQ(outlined.at(edge + 5, 60), plain.at(edge + 5, 60));
}

TEST_F(Pictures, TheGridShowsOnAFloorAtItsHeightButNotThroughThings) {
    lay_floor();
    shape(Primitive::cube, {.position = {3, 0, 0}, .scale = {1, 0.2, 2}});
    const Image plain = shoot();
    const Image ruled = shoot({.grid = true});
    EXPECT_GT(seen(ruled, {-2.5, 0, 0}).r, 1.5F * seen(ruled, {-2.5, 0, 0}).b);
    EXPECT_EQ(seen(ruled, {1.5, 0, 1.5}), seen(plain, {1.5, 0, 1.5}));
    EXPECT_EQ(seen(ruled, {3, 0, 0}), seen(plain, {3, 0, 0}));
}

TEST_F(Pictures, ALooseMeshLooksAsAnEntitysDoes) {
    lay_floor();
    const Pose pose{.position = {1, 1, 0}};
    const Image loose =
        shoot({.extra = std::array{LooseMesh{
                   .mesh = {.primitive = Primitive::cone}, .color = grey, .matrix = to_matrix(pose)}}});
    shape(Primitive::cone, pose).color = grey;
    EXPECT_TRUE(shoot() == loose);
}

TEST_F(Pictures, TheGridFacesAnOrthographicViewFromTheSideAndLiesBehindThings) {
    shape(Primitive::cube, {.position = {0, 1, -5}, .scale = {2, 1, 1}});
    view = view_from({0, 0, 10});
    view.projection = glm::ortho(-4.0F, 4.0F, -3.0F, 3.0F, 0.0F, 100.0F);
    const Image plain = shoot({.sky = false});
    const Image ruled = shoot({.grid = true, .sky = false});
    EXPECT_GT(seen(ruled, {0, -1.5, 0}).g, 2 * seen(ruled, {0, -1.5, 0}).b);
    EXPECT_EQ(seen(ruled, {0, 1, 0}), seen(plain, {0, 1, 0}));
}

TEST_F(Pictures, DrawFillsAGivenFramebufferWhateverStateItFinds) {
    shape(Primitive::cube, {.position = {0, 1, 0}});
    const Image expected = shoot();
    const gl::Renderbuffer color;
    const gl::Framebuffer target;
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, 160, 120);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);

    Viewport second{*renderer};
    ASSERT_TRUE(second.draw(world, models, view, target));
    Pixel pixel;
    glReadPixels(80, 119 - 20, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    EXPECT_EQ(pixel, expected.at(80, 20));
    EXPECT_EQ(second.statistics().triangles, 12U);
}

TEST_F(Pictures, AnImpossibleSizeIsRefusedAndHarmsNothing) {
    const Image before = shoot();
    for (const PixelSize size : {PixelSize{0, 10}, PixelSize{10, 1'000'000}}) {
        EXPECT_THAT(error_of(viewport.capture(world, models, View{.size = size})),
                    HasSubstr("choose a size from 1 to"));
    }
    EXPECT_EQ(shoot(), before);
}

}  // namespace
}  // namespace tenon::testing
