// What the components of tenon.effects, and systems that draw in the scene, look like.
#include "render/pictures.hpp"
#include "support/models/model_files.hpp"
#include "support/project_game.hpp"

#include <tenon/effects/reflection_probe.hpp>
#include <tenon/effects/sprite.hpp>
#include <tenon/effects/trail.hpp>

namespace tenon::testing {
namespace {

struct EffectPictures : ::testing::Test, ProjectGame, Photographer {
    EffectPictures() { folder.write("quarters.png", must(encode_png(quarters()))); }

    void TearDown() override {
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        EXPECT_EQ(log.text(), "");
    }

    /// Starts a game with those entities under an even sky, with no sun.
    void show(std::string_view entities, float sky = 0) {
        write_scene(concat(R"("e": {"components": {"Light": {"intensity": 0}, "Environment": {"sky": "color",
            "sky_color": [1, 1, 1], "tone_mapping": "none", "ambient_occlusion": 0, "sky_intensity": )",
                           std::to_string(sky), "}}}, ", entities));
        start();
        run();
    }

    Image shoot() { return must(viewport.capture(world(), *models, view)); }

    /// Returns the hues at the top left, top right, bottom left and bottom right of a square.
    std::string corners(const Vec3& right = {1, 0, 0}, const Vec3& up = {0, 1, 0}) {
        const Image image = shoot();
        return concat(hue(image, (up - right) / 4.0F), ' ', hue(image, (up + right) / 4.0F), ' ',
                      hue(image, (-up - right) / 4.0F), ' ', hue(image, (right - up) / 4.0F));
    }

    /// Returns a box around the pixels that are not black.
    Bounds painted() {
        const Image image = shoot();
        Bounds box;
        for (int index = 0; index < image.width * image.height; ++index) {
            if (image.at(index % image.width, index / image.width).g > 100) {
                box.add(Vec3(index % image.width, index / image.width, 0));
            }
        }
        return box;
    }

    /// Returns the entities of a closed room that is 6 m across, whose +X wall glows red.
    static std::string room(std::string_view probe) {
        std::string entities = concat(
            R"("9": {"name": "Probe", "components": {"ReflectionProbe": {"size": [6, 6, 6])", probe, "}}}");
        for (int side = 0; side < 6; ++side) {
            Vec3 position{0};
            position[side / 2] = side % 2 == 0 ? 6 : -6;
            entities +=
                std::format(R"(, "{0}": {{"name": "Wall {0}", "position": [{1}, {2}, {3}], "scale": [6, 6, 6],
                "components": {{"MeshRenderer": {{}}}}}})",
                            side + 1, position.x, position.y, position.z);
        }
        return entities;
    }
};

TEST_F(EffectPictures, ASpriteFacesTheCameraUnlessItIsFixed) {
    show(R"("1": {"name": "S", "components": {"Sprite": {"texture": {"$asset": "quarters.png"}}}})");
    EXPECT_EQ(corners(), "r g b rg");
    view = RenderStage::view_from({3, 0, 0}, {0, 90, 0});
    EXPECT_EQ(corners({0, 0, -1}), "r g b rg");
    (*this)["S"].get<effects::Sprite>()->flip_x = true;
    EXPECT_EQ(corners({0, 0, -1}), "g r rg b");
    (*this)["S"].get<effects::Sprite>()->facing = effects::Facing::fixed;
    EXPECT_EQ(corners({0, 0, -1}), "   ");
}

TEST_F(EffectPictures, ASheetPlaysInReadingOrder) {
    show(
        R"("1": {"components": {"Sprite": {"texture": {"$asset": "quarters.png"}, "sheet": [2, 2], "frames_per_second": 10}}},
        "2": {"position": [1.2, 0, 0], "components": {"ParticleEmitter": {"texture": {"$asset": "quarters.png"}, "sheet": [2, 2],
            "rate": 0, "bursts": [{"count": 1}], "speed": 0, "size": 1, "lifetime": 0.4}}})");
    for (const char* expected : {"r", "g", "b", "rg"}) {
        EXPECT_EQ(hue(shoot(), {0, 0, 0}), expected);
        EXPECT_EQ(hue(shoot(), {1.2, 0, 0}), expected);
        run(6);
    }
    EXPECT_EQ(hue(shoot(), {0, 0, 0}), "r");
}

TEST_F(EffectPictures, AParticlesSizeAndColourFollowItsLife) {
    folder.write("white.png", must(encode_png(Image{1, 1, {255, 255, 255}})));
    show(
        R"("1": {"components": {"ParticleEmitter": {"texture": {"$asset": "white.png"}, "rate": 0, "bursts": [{"count": 1}],
        "speed": 0, "size": 2, "lifetime": 1,
        "size_over_life": {"keys": [{"time": 0, "value": 0}, {"time": 1, "value": 1}]},
        "color_over_life": {"keys": [{"time": 0.2, "color": [1, 0, 0]}, {"time": 0.4, "color": [0, 1, 0]}]}}}})");
    run(29);
    EXPECT_EQ(hue(shoot(), {0, 0, 0}), "g");
    EXPECT_NEAR(painted().max.x, view.to_screen({0.5, 0, 0}).value().x, 1.5);
}

TEST_F(EffectPictures, ASoftParticleFadesNearASurfaceAndThousandsAreOneDrawCall) {
    folder.write("white.png", must(encode_png(Image{1, 1, {255, 255, 255}})));
    show(
        R"("1": {"components": {"ParticleEmitter": {"texture": {"$asset": "white.png"}, "rate": 0, "bursts": [{"count": 1}],
            "speed": 0, "size": 2, "softness": 1}}},
        "2": {"position": [0.5, 0, -0.75], "components": {"MeshRenderer": {}}},
        "3": {"position": [0, 1.5, 0], "components": {"ParticleEmitter": {"bursts": [{"count": 5000}], "size": 0.01}}})");
    const Image image = shoot();
    EXPECT_NEAR(seen(image, {-0.5, 0, 0}).g, 1, 0.02);
    EXPECT_NEAR(seen(image, {0.5, 0, 0}).g, 0.25, 0.1);
    EXPECT_EQ(viewport.statistics().draw_calls, 3U);
}

TEST_F(EffectPictures, ADecalCoversOnlyTheSurfacesInItsBox) {
    show(
        R"("1": {"position": [0, -0.5, 0], "scale": [10, 1, 10], "components": {"MeshRenderer": {"color": [0, 0, 0]}}},
        "2": {"name": "D", "components": {"Decal": {"texture": {"$asset": "quarters.png"}, "glow": 1}}})");
    for (const float height : {3.0F, 0.24F}) {  // The second is inside the box.
        view = view_through({0, height, 0}, from_euler_angles(downwards),
                            {.field_of_view = height > 1 ? 60.0F : 120.0F}, view.size);
        EXPECT_EQ(corners({1, 0, 0}, {0, 0, -1}), "r g b rg");
    }
    view = RenderStage::view_from({0, 3, 0}, downwards);
    EXPECT_EQ(hue(shoot(), {0.6, 0, 0}), "");
    (*this)["D"].transform().set_position({0, 0.3, 0});
    EXPECT_EQ(corners({1, 0, 0}, {0, 0, -1}), "   ");
}

TEST_F(EffectPictures, ALineHasItsWidthAndATrailFollowsItsEntityAndFades) {
    show(R"("1": {"components": {"Line": {"points": [[-1, 0, 0], [1, 0, 0]], "width": 0.5}}})");
    EXPECT_LT(glm::distance(Vec2{painted().min}, view.to_screen({-1, 0.25, 0}).value()), 1.5);
    EXPECT_LT(glm::distance(Vec2{painted().max}, view.to_screen({1, -0.25, 0}).value()), 2.5);

    show(
        R"("1": {"name": "T", "components": {"Trail": {"lifetime": 0.5, "width": 0.5, "width_over_life": {"keys": []}}}})");
    for (int frame = 1; frame <= 60; ++frame) {
        (*this)["T"].transform().set_position({static_cast<float>(frame) / 30, 0, 0});
        run();
    }
    EXPECT_NEAR(painted().min.x, view.to_screen({1, 0, 0}).value().x, 2);
    EXPECT_NEAR(painted().max.x, view.to_screen({2, 0, 0}).value().x, 2);
    run(40);
    EXPECT_TRUE(painted().empty());
}

TEST_F(EffectPictures, TextIsHiddenByWallsUnlessItIsOnTop) {
    const auto with = [&](std::string_view text, int wall_depth) {
        show(concat(R"("1": {"components": {"WorldText": {"font_size": 1, )", text, R"(}}},
            "2": {"scale": [9, 9, 0.1], "position": [0, 0, )",
                    wall_depth, R"(], "components": {"MeshRenderer": {}}})"));
        return painted();
    };
    const Bounds one = with(R"("text": "H")", -1);
    EXPECT_NEAR(one.center().x, 80, 2);
    EXPECT_NEAR(one.size().y, 0.72 * (view.to_screen({0, -1, 0}).value().y - 60), 3);
    EXPECT_GT(with(R"("text": "<b>H")", -1).size().x, 3 * one.size().x);
    EXPECT_TRUE(with(R"("text": "H")", 1).empty());
    EXPECT_EQ(with(R"("text": "H", "on_top": true)", 1).size(), one.size());
}

TEST_F(EffectPictures, AClosedRoomWithAProbeIsDarkUntilAWallOpens) {
    view = RenderStage::view_from({0, 0, 2});
    show(room(""), 0.5F);
    const Vec3 far_wall{0, 0, -3};
    EXPECT_LT(seen(shoot(), far_wall).g, 0.003);
    shoot();
    EXPECT_EQ(viewport.statistics().probes_captured, 0U);

    (*this)["Wall 5"].set_active(false);
    EXPECT_LT(seen(shoot(), far_wall).g, 0.003);
    (*this)["Probe"].get<effects::ReflectionProbe>()->refresh();
    EXPECT_GT(seen(shoot(), far_wall).g, 0.1);

    (*this)["Wall 5"].set_active(true);
    (*this)["Probe"].set_active(false);
    EXPECT_GT(seen(shoot(), far_wall).g, 0.4);
}

// The floor is a mirror. The camera is far from the probe's centre, and sees the panel's reflection where the
// law of reflection puts it.
TEST_F(EffectPictures, BoxProjectionLinesReflectionsUpWithTheWalls) {
    folder.write("mirror.material", R"({"tenon": 1, "material": {"metallic": 1, "roughness": 0}})");
    view = RenderStage::view_from({2, -1, 2}, {-35, 0, 0});
    for (const bool is_projected : {true, false}) {
        show(concat(room(is_projected ? "" : R"(, "box_projection": false)"), R"(,
            "a": {"position": [0, -2.99, 0], "scale": [6, 1, 6],
                "components": {"MeshRenderer": {"mesh": "plane", "material": {"$asset": "mirror.material"}}}},
            "b": {"position": [2, -1, -3], "scale": [1, 1, 0.02],
                "components": {"MeshRenderer": {"shader_parameters": {"emissive": [0, 1, 0]}}}})"));
        EXPECT_EQ(seen(shoot(), {2, -3, -0.5}).g > 0.5, is_projected);
        EXPECT_LT(seen(shoot(), {0.5, -3, -0.5}).g, 0.2);
    }
}

TEST_F(EffectPictures, ALuaSystemDrawsInTheScene) {
    folder.write("draw.lua", R"(local Draw = tenon.system { name = "Draw" }
        function Draw:on_render()
            tenon.render.mesh("sphere", vec3(-1.5, 0, 0), { parameters = { emissive = color(1, 0, 0) } })
            tenon.render.quads({ vec3(0, 0, 0) }, { color = color(0, 1, 0) })
            tenon.render.line({ vec3(1, 0, 0), vec3(2, 0, 0) }, { width = 0.5, color = color(0, 0, 1) })
            tenon.render.text("I", vec3(0, 1.2, 0), { size = 2, color = color(1, 1, 0) })
        end)");
    show(R"("1": {})");
    const Image image = shoot();
    EXPECT_EQ(hue(image, {-1.5, 0, 0}), "r");
    EXPECT_EQ(hue(image, {0, 0, 0}), "g");
    EXPECT_EQ(hue(image, {1.5, 0, 0}), "b");
    EXPECT_EQ(hue(image, {0, 1.2, 0}), "rg");
}

TEST_F(EffectPictures, LuaSetsAndTweensShaderParameters) {
    folder.write("glow.lua", R"(local Glow = tenon.component { name = "Glow" }
        function Glow:on_start()
            local renderer = self.entity:get("MeshRenderer")
            assert(not pcall(renderer.set_parameter, renderer, "emissive", { 1, 0, 0 }))
            renderer:set_parameter("emissive", vec3(1, 0, 0))
            tenon.start(self, tenon.tween(renderer, "shader_parameters.emissive", vec3(0, 0, 1), 0.5))
        end)");
    show(R"("1": {"name": "Cube", "components": {"MeshRenderer": {}, "Glow": {}}})");
    EXPECT_EQ(hue(shoot(), {0, 0, 0}), "r");
    run(40);
    EXPECT_EQ(hue(shoot(), {0, 0, 0}), "b");

    (*this)["Cube"].get<MeshRenderer>()->set_parameter("emisive", 1.0F);
    EXPECT_THAT(messages(), ::testing::HasSubstr("did you mean 'emissive'"));
}

}  // namespace
}  // namespace tenon::testing
