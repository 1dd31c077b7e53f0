// What users' shaders draw.
#include "render/pictures.hpp"
#include "support/models/model_files.hpp"
#include "support/playground.hpp"

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class Shaders : public Pictures {
protected:
    /// Writes a shader and a material with that name, and returns the material.
    MaterialRef write_shader(const std::string& name, std::string_view code,
                             std::string_view parameters = "") {
        folder.write(name + ".shader", code);
        folder.write(name + ".material", concat(R"({"tenon": 1, "material": {"shader": {"$asset": ")", name,
                                                R"(.shader"}, "parameters": {)", parameters, "}}}"));
        notice_changes();
        MaterialRef material;
        material.path = name + ".material";
        return material;
    }

    void notice_changes() {
        assets.refresh();
        models.refresh();
    }

    static std::string flat(std::string_view color, std::string_view declarations = "") {
        return concat(declarations,
                      "\n#pragma unlit\nvoid surface(inout Surface s) {\n s.base_color = ", color, ";\n}\n");
    }

    Vec3 middle(const DrawOptions& options = {}) { return seen(shoot(options), {0, 0, 0}); }
};

// NOLINTNEXTLINE(readability-identifier-naming): as GoogleMock's own matchers are named
MATCHER_P(LooksLike, expected, "") {
    return glm::distance(arg, expected) < 0.015F;
}

TEST_F(Shaders, OneThatChangesNothingIsLitShadowedAndFoggedLikeTheStandardOne) {
    environment().fog_density = 0.05F;
    light(LightType::directional, {.angles = {-45, -90, 0}});
    light(LightType::point, {.position = {-2, 1, 1}}).point_shadows = true;
    view = view_from({0, 8, 6}, {-55, 0, 0});
    MeshRenderer& floor = shape(Primitive::cube, {.position = {0, -0.5, 0}, .scale = {30, 1, 30}});
    MeshRenderer& ball = shape(Primitive::sphere, {.position = {0, 1, 0}});
    paint(floor, "");
    paint(ball, "");
    const Image standard = shoot();
    floor.material = ball.material =
        write_shader("same", "void vertex(inout Vertex v) {}\nvoid surface(inout Surface s) {}");
    EXPECT_LE(greatest_difference(standard, shoot()), 1);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Shaders, AVertexFunctionMovesTheMeshAndItsShadowWithTime) {
    lay_floor();
    shape(Primitive::cube, {.position = {0, 2, 0}}).material =
        write_shader("slide", "#pragma margin 5\nvoid vertex(inout Vertex v) { v.position.x += time; }");
    light(LightType::directional, {.angles = downwards});
    const Image early = shoot({.time = 0});
    const Image late = shoot({.time = 3});
    EXPECT_TRUE(viewport.statistics().is_animated);
    EXPECT_GT(seen(late, {0, 0, 0}).g, seen(early, {0, 0, 0}).g + 0.15);
    EXPECT_LT(seen(late, {3, 0, 0}).g, seen(early, {3, 0, 0}).g - 0.15);
}

TEST_F(Shaders, WhatIsDiscardedCastsNoShadow) {
    lay_floor();
    shape(Primitive::cube, {.position = {0, 3, 0}, .scale = {4, 0.1, 1}}).material =
        write_shader("half", "void surface(inout Surface s) { if (s.position.x > 0.0) { discard; } }");
    const auto sunlight = added_by(light(LightType::directional, {.angles = downwards}));
    EXPECT_NEAR(sunlight({-1, 0, 0}), 0, 0.005);
    EXPECT_GT(sunlight({1, 0, 0}), 0.15);
}

TEST_F(Shaders, ALightingFunctionIsCalledForEachLight) {
    furnace(0);
    shape(Primitive::cube).material =
        write_shader("count", "vec3 lighting(Surface s, vec3 to_light, vec3 light) { return vec3(0.0, "
                              "step(1e-4, light.g) * 0.2, 0.0); }");
    light(LightType::directional);
    light(LightType::point, {.position = {0, 0, 2}});
    light(LightType::spot, {.position = {0, 0, 2}});
    EXPECT_THAT(middle(), LooksLike(Vec3{0, 0.6, 0}));
}

TEST_F(Shaders, AParameterComesFromTheEntityTheMaterialOrTheShader) {
    furnace(0);
    const MaterialRef material = write_shader(
        "levels",
        flat("vec4(red, green, blue.y * float(count), on ? 1.0 : 0.0)",
             "uniform float red = 0.1;\nuniform float green = 0.1;\nuniform vec2 blue = vec2(0.0, 0.1);\n"
             "uniform int count = 3;\nuniform bool on = true;"),
        R"("green": 0.5)");
    std::vector<MeshRenderer*> cubes;
    for (const int x : {-1, 0, 1}) {
        cubes.emplace_back(&shape(Primitive::cube, {.position = {x, 0, 0}, .scale = Vec3{0.8F}}))->material =
            material;
    }
    shoot();
    cubes[0]->set_parameter("green", 0.25F);
    cubes[2]->set_parameter("blue", Vec2{0, 0.2});
    cubes[2]->set_parameter("red", 0.4F);
    const Image image = shoot();
    EXPECT_THAT(seen(image, {-1, 0, 0}), LooksLike(Vec3{0.1, 0.25, 0.3}));
    EXPECT_THAT(seen(image, {0, 0, 0}), LooksLike(Vec3{0.1, 0.5, 0.3}));
    EXPECT_THAT(seen(image, {1, 0, 0}), LooksLike(Vec3{0.4, 0.5, 0.6}));
    EXPECT_EQ(viewport.statistics().draw_calls, 1U);

    cubes[0]->reset_parameter("green");
    EXPECT_THAT(seen(shoot(), {-1, 0, 0}), LooksLike(Vec3{0.1, 0.5, 0.3}));
    EXPECT_EQ(log.text(), "");
}

TEST_F(Shaders, TheStandardShaderHasParametersToo) {
    furnace(0);
    shape(Primitive::cube).set_parameter("emissive", Color{0, 1, 0});
    EXPECT_THAT(middle(), LooksLike(Vec3{0, 1, 0}));
}

TEST_F(Shaders, ASamplerReadsItsTextureUpright) {
    furnace(0);
    folder.write("quarters.png", must(encode_png(quarters())));
    shape(Primitive::plane, {.angles = {90, 0, 0}}).material =
        write_shader("mapped", flat("texture(image, s.uv)", "uniform sampler2D image;  // color"),
                     R"("image": {"$asset": "quarters.png"})");
    expect_upright_quarters(0);
}

TEST_F(Shaders, BlendCullAndDepthModesApply) {
    furnace(0.2F);
    MeshRenderer& cube = shape(Primitive::cube);
    int shaders = 0;
    const auto with = [&](std::string_view pragmas) {
        cube.material = write_shader(concat(++shaders), flat("vec4(0.5, 0.0, 0.0, 0.5)", pragmas));
        return middle();
    };
    EXPECT_THAT(with("#pragma blend opaque"), LooksLike(Vec3{0.5, 0, 0}));
    EXPECT_THAT(with("#pragma blend alpha"), LooksLike(Vec3{0.35, 0.1, 0.1}));
    EXPECT_THAT(with("#pragma blend add"), LooksLike(Vec3{0.45, 0.2, 0.2}));
    EXPECT_THAT(with("#pragma blend multiply"), LooksLike(Vec3{0.15, 0.1, 0.1}));
    EXPECT_THAT(with("#pragma blend add\n#pragma cull none"), LooksLike(Vec3{0.7, 0.2, 0.2}));

    shape(Primitive::cube, {.scale = Vec3{0.5F}}).material = write_shader("core", flat("vec4(0, 1, 0, 1)"));
    EXPECT_THAT(with("#pragma cull front"), LooksLike(Vec3{0, 1, 0}));
    EXPECT_THAT(with("#pragma cull front\n#pragma depth_test off"), LooksLike(Vec3{0.5, 0, 0}));
    EXPECT_EQ(log.text(), "");
}

TEST_F(Shaders, ASurfaceCanReadTheColourAndDepthOfWhatIsBehindIt) {
    furnace(0).bloom = 0;
    shape(Primitive::cube, {.position = {0, 0, -4}}).material =
        write_shader("wall", flat("vec4(0.5, 0, 0, 1)"));
    shape(Primitive::cube).material = write_shader(
        "glass", flat("vec4(scene_depth(s.screen_uv) - s.depth, scene_color(s.screen_uv).r * 10.0, "
                      "-scene_position(s.screen_uv).z, 10.0) / 10.0"));
    EXPECT_THAT(middle(), LooksLike(Vec3{0.4, 0.5, 0.35}));
    EXPECT_THAT(middle({.quality = Quality::low}), LooksLike(Vec3{0.4, 0.5, 0.35}));
}

TEST_F(Shaders, PostEffectsRunInOrderWithTheirOwnParameters) {
    Environment& settings = furnace(0.2F);
    const MaterialRef linear = write_shader("linear", R"(
uniform float times = 1.0;
uniform float plus = 0.0;
void post_process(inout vec3 color, vec2 uv) { color = uv.y < 0.25 ? color : color * times + plus; })");
    settings.post_effects = {{.material = linear, .parameters = {{"plus", 0.1F}}},
                             {.material = linear, .parameters = {{"times", 2.0F}}},
                             {.material = linear, .enabled = false, .parameters = {{"times", 0.0F}}}};
    const Image image = shoot();
    EXPECT_THAT(seen(image, {0, 0, 0}), LooksLike(Vec3{0.6F}));
    EXPECT_THAT(seen(image, {0, 1.5, 0}), LooksLike(Vec3{0.2F}));
}

TEST_F(Shaders, SavingReloadsAndAMistakeKeepsTheLastGoodVersion) {
    furnace(0);
    folder.write("lib/paint.glsl", "vec4 paint() { return vec4(1, 0, 0, 1); }");
    shape(Primitive::cube).material = write_shader("look", flat("paint()", R"(#include "lib/paint.glsl")"));
    const auto after_saving = [&](std::string_view code) {
        folder.write("lib/paint.glsl", code);
        notice_changes();
        return hue(shoot(), {0, 0, 0});
    };
    EXPECT_EQ(hue(shoot(), {0, 0, 0}), "r");
    EXPECT_EQ(after_saving("vec4 paint() { return vec4(0.0, 1, 0, 1); }"), "g");
    EXPECT_EQ(log.text(), "");

    EXPECT_EQ(after_saving("vec4 paint() {\n\n return vec4(0, 0, bleu, 1); }"), "g");
    EXPECT_THAT(log.text(), AllOf(HasSubstr("lib/paint.glsl:3"), HasSubstr("'bleu'")));
    EXPECT_EQ(log.errors(), 1U);
    EXPECT_EQ(after_saving("vec4 paint() { return vec4(0, 0, 1, 1); }"), "b");
    EXPECT_THAT(log.text(), HasSubstr("'look.shader' compiles again"));
}

TEST_F(Shaders, OneThatNeverCompiledIsDrawnAsAPlaceholder) {
    shape(Primitive::cube).material =
        write_shader("broken", "void surface(inout Surface s) {\n s.colour = 1; }");
    EXPECT_EQ(hue(shoot(), {0, 0, 0}), "rb");
    EXPECT_THAT(log.text(), AllOf(HasSubstr("broken.shader:2"), HasSubstr("colour")));
}

TEST_F(Shaders, ItsNamesMayBeThoseThatTheRendererUses) {
    furnace(0);
    shape(Primitive::cube).material =
        write_shader("names", flat("vec4(0, shadow(lights), 0, 1)",
                                   "uniform float lights = 0.5;\nfloat shadow(float view) { return view; }"));
    EXPECT_THAT(middle(), LooksLike(Vec3{0, 0.5, 0}));
}

TEST_F(Shaders, TheDissolveTemplateGoesFromWholeToGone) {
    furnace(0.5F);
    const Image empty = shoot();
    MeshRenderer& cube = shape(Primitive::cube);
    cube.color = {1, 0, 0};
    const Image whole = shoot();
    cube.material =
        write_shader("dissolve", must(read_file(source_folder() / "templates/shaders/dissolve.shader")));
    cube.set_parameter("amount", 0.0F);
    EXPECT_LE(greatest_difference(shoot(), whole), 8);
    cube.set_parameter("amount", 1.0F);
    EXPECT_EQ(shoot(), empty);
}

}  // namespace
}  // namespace tenon::testing
