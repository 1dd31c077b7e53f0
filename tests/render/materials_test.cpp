// Checks materials, skins and sky lighting against the glTF specification and the physics of light.
#include "assets/image.hpp"
#include "render/pictures.hpp"
#include "support/models/gltf_builder.hpp"
#include "support/models/model_files.hpp"
#include "support/models/rigged_files.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/skin_poses.hpp>

namespace tenon::testing {
namespace {

class Surfaces : public Pictures {
protected:
    void texture(std::string_view name, const Image& image) const { must(write_png(image, folder / name)); }
};

TEST_F(Surfaces, AWhiteBallOfAnyFinishVanishesInAWhiteFurnace) {
    furnace(0.5);
    MeshRenderer& ball = shape(Primitive::sphere, {.scale = Vec3{2}});
    for (const char* metallic : {"0", "1"}) {
        for (const char* roughness : {"0", "0.3", "0.7", "1"}) {
            paint(ball, concat(R"("metallic": )", metallic, R"(, "roughness": )", roughness));
            EXPECT_LE(greatest_difference(shoot(), Image{160, 120, {.r = 188, .g = 188, .b = 188}}), 2)
                << metallic << ", " << roughness;
        }
    }
    paint(ball, R"("base_color": [0.735, 0.735, 0.735], "roughness": 1)");
    EXPECT_NEAR(seen(shoot(), {0, 0, 1}).g, 0.25, 0.015);
}

TEST_F(Surfaces, EachInstanceIsDrawnWithItsOwnMorphWeights) {
    furnace(1);
    write_morphing_triangle(folder, "head");
    const auto add = [&](float y) -> MeshRenderer& {
        MeshRenderer& head = model("head.gltf", {.position = {-1, y, 0}, .scale = {0.5, 0.25, 1}});
        paint(head, R"("base_color": [0, 0, 0], "unlit": true)");
        return head;
    };
    add(0).morph_weights = {{.name = "wide", .weight = 1}, {.name = "tall", .weight = 0}};
    add(-1);
    const Image image = shoot();
    EXPECT_LT(seen(image, {-0.2F, 0.05F, 0}).g, 0.1) << "wide";
    EXPECT_GT(seen(image, {-0.95F, 0.45F, 0}).g, 0.9) << "and not tall";
    EXPECT_GT(seen(image, {-0.2F, -0.95F, 0}).g, 0.9) << "the other is not wide";
    EXPECT_LT(seen(image, {-0.93F, -0.55F, 0}).g, 0.1) << "and tall by its weight at rest";
}

TEST_F(Surfaces, APanoramaIsTheBackgroundShowsInAMirrorAndLightsByTheCosine) {
    // Red to the left of -Z, and green to its right, each with a radiance of 0.5.
    folder.write("sky.hdr", radiance_file(64, 32, [](int x, int) {
                     return x < 32 ? std::array<std::uint8_t, 4>{128, 0, 0, 128}
                                   : std::array<std::uint8_t, 4>{0, 128, 0, 128};
                 }));
    Environment& sky = furnace(1);
    sky.sky = SkyType::panorama;
    sky.panorama.path = "sky.hdr";
    MeshRenderer& ball = shape(Primitive::sphere, {.scale = Vec3{2}});
    paint(ball, R"("metallic": 1, "roughness": 0)");
    Image image = shoot();
    EXPECT_LT(glm::distance(seen(image, {2, 0, 0}), Vec3{0, 0.5, 0}), 0.01);
    EXPECT_LT(glm::distance(seen(image, {-0.3, 0, 0.95}), Vec3{0.5, 0, 0}), 0.02);

    // A matt surface that is tilted 30 degrees towards one half of the sky gets (1 + sin 30) / 2 of its light
    // from that half.
    paint(ball, R"("roughness": 1)");
    image = shoot();
    EXPECT_NEAR(seen(image, {0.5, 0, 0.866}).g, 0.375, 0.015);
    sky.sky_rotation = 180;
    image = shoot();
    EXPECT_NEAR(seen(image, {0.5, 0, 0.866}).r, 0.375, 0.015);
    EXPECT_EQ(hue(image, {2, 0, 0}), "r");
}

TEST_F(Surfaces, ANormalMapTiltsTheSurfaceWithGreenUpAlsoInAMirror) {
    furnace(0);
    Light& sun = light(LightType::directional);
    sun.intensity = 0.5;
    MeshRenderer& wall = shape(Primitive::cube);
    const auto lit_from = [&](const Vec3& angles) {
        sun.transform().set_euler_angles(angles);
        return seen(shoot(), {0, 0, 0.5}).g;
    };
    texture("up.png", Image{2, 2, {.r = 128, .g = 218, .b = 218}});
    paint(wall, R"("roughness": 1, "normal_map": {"$asset": "up.png"})");
    EXPECT_NEAR(lit_from({-45, 0, 0}), 0.5, 0.03);
    EXPECT_NEAR(lit_from({45, 0, 0}), 0, 0.01);
    texture("right.png", Image{2, 2, {.r = 218, .g = 128, .b = 218}});
    paint(wall, R"("roughness": 1, "normal_map": {"$asset": "right.png"})");
    EXPECT_NEAR(lit_from({0, 45, 0}), 0.5, 0.03);
    wall.transform().set_scale({-1, 1, 1});
    EXPECT_NEAR(lit_from({0, -45, 0}), 0.5, 0.03);
}

TEST_F(Surfaces, OcclusionDimsOnlyTheSkyAndTheOtherMapsMultiplyTheirFactors) {
    Environment& sky = furnace(0.5);
    MeshRenderer& wall = shape(Primitive::cube);
    texture("data.png", Image{2, 2, {.r = 128, .g = 255, .b = 0}});
    paint(wall, R"("occlusion_map": {"$asset": "data.png"})");
    EXPECT_NEAR(seen(shoot(), {0, 0, 0.5}).g, 0.25, 0.01);

    sky.sky_intensity = 0;
    paint(wall,
          R"("emissive": [1, 1, 1], "emissive_intensity": 0.5, "emissive_map": {"$asset": "data.png"})");
    EXPECT_LT(glm::distance(seen(shoot(), {0, 0, 0.5}), Vec3{0.108, 0.5, 0}), 0.01);

    light(LightType::directional).intensity = 0.5;
    paint(wall, R"("roughness": 1)");
    const Image plain = shoot();
    paint(
        wall,
        R"("roughness": 1, "metallic": 1, "metallic_roughness_map": {"$asset": "data.png"}, "occlusion_map": {"$asset": "data.png"})");
    EXPECT_LE(greatest_difference(shoot(), plain), 1);
}

TEST_F(Surfaces, AlphaIsIgnoredCutsOrBlendsByTheMode) {
    furnace(0);
    MeshRenderer& pane = shape(Primitive::cube);
    const auto shown = [&](std::string_view mode) {
        paint(pane, concat(R"("unlit": true, "base_color": [1, 1, 1, 0.4], )", mode));
        return seen(shoot(), {0, 0, 0.5}).g;
    };
    EXPECT_NEAR(shown(R"("alpha_mode": "opaque")"), 1, 0.01);
    EXPECT_NEAR(shown(R"("alpha_mode": "mask")"), 0, 0.01);
    EXPECT_NEAR(shown(R"("alpha_mode": "mask", "alpha_cutoff": 0.3)"), 1, 0.01);
    EXPECT_NEAR(shown(R"("alpha_mode": "blend")"), 0.4, 0.01);
    pane.color = {0.735F, 0.735F, 0.735F, 0.5F};
    EXPECT_NEAR(shown(R"("alpha_mode": "blend")"), 0.1, 0.01);
}

TEST_F(Surfaces, TheHolesOfAMaskAreInItsShadowToo) {
    lay_floor();
    Image leaf{2, 1, {.r = 255, .g = 255, .b = 255}};
    leaf.at(1, 0).a = 0;
    texture("leaf.png", leaf);
    paint(shape(Primitive::plane, {.position = {0, 30, 0}, .scale = {4, 1, 4}}),
          R"("alpha_mode": "mask", "base_color_map": {"$asset": "leaf.png"})");
    const auto sunlight = added_by(light(LightType::directional, {.angles = downwards}));
    EXPECT_NEAR(sunlight({-1, 0, 0}), 0, 0.005);
    EXPECT_GT(sunlight({1, 0, 0}), 0.2);
}

TEST_F(Surfaces, ATextureTransformMovesThePictureAndAReplacementTakesOneMaterial) {
    texture("skin.png", quarters());
    write_square(
        folder, "pair",
        {.nodes = R"({"mesh": 0, "children": [1]}, {"mesh": 1, "translation": [1.2, 0, 0]})",
         .materials =
             R"({"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0, "extensions":
        {"KHR_texture_transform": {"offset": [0.5, 0]}}}}}, {"name": "Trim"})",
         .image_uri = "skin.png"});
    MeshRenderer& pair = model("pair.gltf");
    paint(pair, R"("base_color": [0, 0, 1])");
    pair.replacements.push_back({.name = "Trim", .material = std::exchange(pair.material, {})});
    const Image image = shoot();
    EXPECT_EQ(hue(image, {-0.25, 0.25, 0}), "g");
    EXPECT_EQ(hue(image, {-0.25, -0.25, 0}), "rg");
    EXPECT_EQ(hue(image, {1.2, 0, 0}), "b");
}

TEST_F(Surfaces, ASkinIsDrawnWhereItsBonesPutItAndCopiesInOtherPosesShareADraw) {
    write_gltf_strip(folder, "strip");
    SkinPoses poses;
    world.services().install(&poses);
    model("strip.gltf", {.position = {2, -1, -2}});
    const MeshRenderer& bent = model("strip.gltf", {.position = {0, -1, -2}});
    bent.entity().add<Animator>();
    const auto strip = model_of(bent, models);
    std::vector<NodePose> local{std::from_range, std::views::transform(strip->nodes, &ModelNode::rest)};
    local.at(strip->find_node("upper").value()).rotation = from_euler_angles({0, 0, 90});
    poses.set_pose(bent.entity(), strip, strip->pose(local));

    const Image image = shoot();
    EXPECT_EQ(hue(image, {-0.93, 0.42, -2}), "r");
    EXPECT_NE(hue(image, {-1.08, 0.42, -2}), "r");
    EXPECT_NE(hue(image, {-0.93, 0.58, -2}), "r");
    EXPECT_NE(hue(image, {0.4, 0.9, -2}), "r");
    EXPECT_EQ(hue(image, {2.4, 0.9, -2}), "r");
    EXPECT_EQ(viewport.statistics().draw_calls, 1U);
}

}  // namespace
}  // namespace tenon::testing
