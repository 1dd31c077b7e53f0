// Compares shadows, fog and post-processing with their expected values, and whole images with reference
// images.
#include "assets/image.hpp"
#include "render/pictures.hpp"
#include "support/playground.hpp"

namespace tenon::testing {
namespace {

class Environments : public Pictures {
protected:
    /// Fills the view with a wall that emits `light`.
    MeshRenderer& glowing_wall(float light,
                               const Pose& pose = {.position = {0, 0, -0.5}, .scale = {50, 50, 1}}) {
        MeshRenderer& wall = shape(Primitive::cube, pose);
        paint(wall, concat(R"("base_color": [0, 0, 0], "emissive": [1, 1, 1], "emissive_intensity": )",
                           std::to_string(light)));
        return wall;
    }

    /// Compares the view with a reference image. If TENON_UPDATE_PICTURES is set, writes the reference
    /// instead.
    void expect_like(const std::string& name) {
        view.size = {.width = 320, .height = 240};
        const Image image = shoot();
        const std::filesystem::path file = source_folder() / "tests/data/pictures" / (name + ".png");
        if (std::getenv("TENON_UPDATE_PICTURES") != nullptr) {
            must(write_png(image, file));
        }
        const Image reference = must(read_image(file));
        const auto differing =
            std::ranges::count_if(std::views::zip(image.pixels, reference.pixels), [](const auto& pair) {
                const auto [a, b] = pair;
                return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 6;
            });
        EXPECT_LT(differing, std::ssize(image.pixels) / 100);  // Drivers differ at edges.
    }

    void set_out_balls() {
        lay_floor();
        view = view_from({0, 2.2, 4}, {-25, 0, 0});
        const std::array finishes{R"("metallic": 1, "roughness": 0.1)",
                                  R"("metallic": 1, "base_color": [1, 0.8, 0.3])",
                                  R"("base_color": [0.8, 0.1, 0.1], "roughness": 0.2)",
                                  R"("base_color": [0.3, 0.6, 1, 0.5], "alpha_mode": "blend")"};
        for (float x = -1.8F; const char* finish : finishes) {
            paint(shape(Primitive::sphere, {.position = {std::exchange(x, x + 1.2F), 0.5, 0}}), finish);
        }
        shape(Primitive::cube, {.position = {0, 0.75, -1.5}, .angles = {0, 20, 0}, .scale = {-3, 1.5, 0.5}});
    }
};

TEST_F(Environments, ShadowsFallRightlyInEveryCascadeAtEveryQuality) {
    shape(Primitive::cube, {.position = {0, -0.5, 0}, .scale = {400, 1, 400}}).color = grey;
    view = view_through({0, 6, 0}, from_euler_angles({-30, 0, 0}), {.field_of_view = 70},
                        {.width = 320, .height = 480});
    const std::array distances{3.5F, 10.0F, 25.0F, 55.0F};
    for (const float distance :
         distances) {  // Each is 100 m towards the sun from where its shadow should be.
        shape(Primitive::cube,
              {.position = {-100, 100, -distance}, .scale = {distance / 5, 0.01, distance / 3}});
    }
    Light& sun = light(LightType::directional, {.angles = {-45, -90, 0}});
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        sun.cast_shadows = false;
        const Image lit = shoot({.quality = quality});
        sun.cast_shadows = true;
        const Image shadowed = shoot({.quality = quality});
        for (const float distance : distances) {
            const auto lost = [&](float x) {
                return seen(lit, {x, 0, -distance}).g - seen(shadowed, {x, 0, -distance}).g;
            };
            EXPECT_GT(lost(0.06F * distance), 0.15) << distance;
            EXPECT_NEAR(lost(0.14F * distance), 0, 0.01) << distance;
        }
    }
}

TEST_F(Environments, ASpotLightsShadowGrowsWithDistance) {
    lay_floor();
    shape(Primitive::cube, {.position = {-0.5, 3, 0}, .scale = {0.5, 0.01, 1}});
    Light& torch = light(LightType::spot, {.position = {0, 4, 0}, .angles = downwards});
    torch.intensity = 16;
    torch.range = 30;
    torch.cone_angle = 120;
    const auto added = added_by(torch);
    for (const float x : {-1.2F, -2.8F}) {
        EXPECT_NEAR(added({x, 0, 0}), 0, 0.005) << x;
    }
    for (const float x : {-0.8F, -3.25F, 2.0F}) {
        EXPECT_GT(added({x, 0, 0}), 0.08) << x;
    }
    torch.cast_shadows = false;
    EXPECT_GT(added_by(torch)({-2, 0, 0}), 0.08);
}

TEST_F(Environments, FogFollowsTheLawOfBeerAndLambertFromItsStart) {
    Environment& air = furnace(0);
    air.fog_color = {1, 0, 0};
    air.fog_density = 0.5;
    air.fog_start = 1;
    glowing_wall(0.8F);
    const Vec3 color = seen(shoot(), {0, 0, 0});
    EXPECT_NEAR(color.g, 0.8 * std::exp(-1), 0.01);
    EXPECT_NEAR(color.r - color.g, 1 - std::exp(-1), 0.015);
}

TEST_F(Environments, LightAboveWhiteSurvivesUntilExposureAndToneMapping) {
    Environment& finish = furnace(0);
    glowing_wall(8);
    finish.exposure = -4;
    EXPECT_NEAR(seen(shoot(), {0, 0, 0}).g, 0.5, 0.01);
    for (const ToneMapping curve : {ToneMapping::neutral, ToneMapping::filmic}) {
        finish.tone_mapping = curve;
        finish.bloom = 0;
        finish.exposure = -3;
        const int white = shoot().at(80, 60).g;
        finish.exposure = -2;
        EXPECT_GT(shoot().at(80, 60).g, white + 5);
        EXPECT_LT(shoot().at(80, 60).g, 255);
    }
}

TEST_F(Environments, OnlyLightAboveTheThresholdBlooms) {
    Environment& finish = furnace(0);
    glowing_wall(6, {.scale = {0.5, 0.5, 0.01}});
    const Image image = shoot();
    EXPECT_GT(seen(image, {0.35, 0, 0}).g, 0.03);
    EXPECT_LT(seen(image, {0.7, 0, 0}).g, seen(image, {0.35, 0, 0}).g / 2);
    finish.bloom_threshold = 7;
    EXPECT_EQ(seen(shoot(), {0.35, 0, 0}).g, 0);
}

TEST_F(Environments, AmbientOcclusionDarkensCornersAndSparesOpenGroundAndDirectLight) {
    lay_floor();
    view = view_from({0, 2, 2.5}, {-35, 0, 0});
    Environment& sky = furnace(0.8F);
    shape(Primitive::cube, {.position = {0, 1, -0.5}, .scale = {9, 2, 1}}).cast_shadows = false;
    const auto kept_at = [&](const Vec3& point) {
        sky.ambient_occlusion = 0;
        const float open = seen(shoot(), point).g;
        sky.ambient_occlusion = 1;
        return seen(shoot(), point).g / open;
    };
    EXPECT_LT(kept_at({0, 0, 0.06}), 0.85);
    EXPECT_NEAR(kept_at({0, 0, 1.3}), 1, 0.02);
    sky.ambient_intensity = 0;
    light(LightType::directional, {.angles = downwards});
    EXPECT_NEAR(kept_at({0, 0, 0.06}), 1, 0.02);
}

TEST_F(Environments, GradingAndTheVignetteDoWhatTheySay) {
    Environment& finish = furnace(0.36F);
    finish.contrast = 2;
    EXPECT_NEAR(seen(shoot(), {0, 0, 0}).g, 0.72, 0.01);
    finish.contrast = 1;
    finish.temperature = 1;
    EXPECT_GT(seen(shoot(), {0, 0, 0}).r, 1.5 * seen(shoot(), {0, 0, 0}).b);
    finish.temperature = 0;
    finish.sky_color = {1, 0, 0};
    finish.saturation = 0;
    EXPECT_LT(glm::distance(seen(shoot(), {0, 0, 0}), Vec3{0.36F * 0.2126F}), 0.005);
    finish.vignette = 1;
    EXPECT_NEAR(shoot().at(80, 60).g, 78, 2);
    EXPECT_LT(shoot().at(0, 0).g, 8);
}

TEST_F(Environments, BothKindsOfAntiAliasingSmoothAnEdge) {
    Environment& finish = furnace(0);
    glowing_wall(0.5, {.position = {0, -5, -5}, .angles = {0, 0, 12}, .scale = {50, 10, 0}});
    const auto pixels_between = [&](AntiAliasing kind) {
        finish.anti_aliasing = kind;
        return std::ranges::count_if(shoot().pixels,
                                     [](Pixel pixel) { return pixel.g > 20 && pixel.g < 170; });
    };
    EXPECT_EQ(pixels_between(AntiAliasing::none), 0);
    EXPECT_GT(pixels_between(AntiAliasing::fxaa), 80);
    EXPECT_GT(pixels_between(AntiAliasing::msaa), 80);
}

TEST_F(Environments, TheNewestActiveOneCountsAndNonsenseIsHeldInRange) {
    furnace(0.5);
    Environment& later = furnace(0.25);
    EXPECT_NEAR(seen(shoot(), {0, 0, 0}).g, 0.25, 0.01);
    later.fog_density = later.bloom = later.vignette = std::nanf("");
    EXPECT_NEAR(seen(shoot(), {0, 0, 0}).g, 0.25, 0.01);
    later.entity().set_active(false);
    EXPECT_NEAR(seen(shoot(), {0, 0, 0}).g, 0.5, 0.01);
}

TEST_F(Environments, AnUntouchedSceneLooksLikeItsReference) {
    set_out_balls();
    expect_like("daylight");
}

TEST_F(Environments, ANightSceneLooksLikeItsReference) {
    set_out_balls();
    Environment& night = environment();
    night.sky_intensity = 0.05F;
    night.fog_color = {0.1F, 0.12F, 0.2F};
    night.fog_density = 0.08F;
    night.tone_mapping = ToneMapping::filmic;
    night.vignette = 0.5F;
    Light& torch = light(LightType::spot, {.position = {-2, 3, 2}, .angles = {-45, -40, 0}});
    torch.intensity = 20;
    torch.color = {1, 0.85F, 0.6F};
    glowing_wall(12, {.position = {1.5, 1.9, -1.2}, .scale = Vec3{0.2F}});
    expect_like("night");
}

}  // namespace
}  // namespace tenon::testing
