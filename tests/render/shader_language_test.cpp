// Reading .shader files, and compiling every variant of every program with glslang.
#include "base/file.hpp"
#include "render/shading/shader_checker.hpp"
#include "render/shading/shader_parser.hpp"
#include "support/playground.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view empty_surface = "\nvoid surface(inout Surface s) {}\n";

template <class T>
std::string problem_of(const AssetResult<T>& result) {
    return result ? "no error" : concat(result.error().line, ": ", result.error().message);
}

TEST(ShaderLanguage, UniformsHaveDefaultsHintsAndTooltips) {
    const Shader shader = Shader::parse(concat(R"(
// How far it goes.
uniform float reach = -1.5e1;  // range(-20, 4)
uniform vec3 glow = vec3(0.5); // color: What it emits.
uniform int steps;
uniform sampler2D bumps;       // normal
uniform sampler2D mask;        // normal strength mask
// uniform float unused;
)",
                                               empty_surface),
                                        "a.shader")
                              .value();
    ASSERT_EQ(shader.uniforms.size(), 5U);
    EXPECT_EQ(shader.uniforms[0].initial, ShaderValue{-15.0F});
    EXPECT_EQ(shader.uniforms[0].hints.minimum, -20);
    EXPECT_EQ(shader.uniforms[0].hints.maximum, 4);
    EXPECT_EQ(shader.uniforms[0].hints.tooltip, "How far it goes.");
    EXPECT_EQ(shader.uniforms[1].initial, ShaderValue{Vec3{0.5F}});
    EXPECT_TRUE(shader.uniforms[1].is_color);
    EXPECT_EQ(shader.uniforms[1].hints.tooltip, "What it emits.");
    EXPECT_TRUE(shader.uniforms[2].is_integer);
    EXPECT_EQ(shader.uniforms[3].fallback, ShaderUniform::Fallback::flat_normal);
    EXPECT_EQ(shader.uniforms[4].fallback, ShaderUniform::Fallback::white);
}

TEST(ShaderLanguage, EachKindOfLineEndCountsOnce) {
    for (const char* end : {"\n", "\r\n", "\r"}) {
        EXPECT_THAT(
            problem_of(Shader::parse(concat("// A comment.", end, end, "uniform mat4 m;"), "a.shader")),
            HasSubstr("3: a uniform cannot"));
    }
}

TEST(ShaderLanguage, AMistakeIsNamedWithItsLine) {
    for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
             {"uniform mat4 m;", "2: a uniform cannot be of type 'mat4'"},
             {"uniform float a, b;", "2: declare one uniform at a time"},
             {"uniform float a; // range(1)", "2: the hint of 'a' should look like range(0, 1)"},
             {"uniform float a; // rang(0, 1)", "2: there is no hint 'rang'; did you mean 'range'?"},
             {"#pragma blnd add", "2: there is no pragma 'blnd'; did you mean 'blend'?"},
             {"#pragma cull sides", "2: #pragma cull should be followed by one of back, front, none"},
             {"#version 330", "2: remove this #version line"},
             {"void vertex(Vertex v) {}", "2: declare this function as `void vertex(inout Vertex v)`"},
             {"/* open", "2: this comment has no end"}}) {
        EXPECT_THAT(problem_of(Shader::parse(concat('\n', text, empty_surface), "a.shader")),
                    HasSubstr(expected));
    }
}

TEST(ShaderLanguage, FilesThatIncludeEachOtherAreReadOnceAndEndlessIncludesAreRefused) {
    const auto mutual = [](const std::string& name) -> AssetResult<std::string> {
        return name == "a.glsl" ? "#include \"b.glsl\"\nuniform float a;"
                                : "#include \"a.glsl\"\nuniform float b;";
    };
    const std::string text = concat("#include \"a.glsl\"\n#include \"b.glsl\"", empty_surface);
    EXPECT_EQ(parse_shader(text, "main.shader", mutual).value().uniforms.size(), 2U);

    const auto endless = [](const std::string& name) -> AssetResult<std::string> {
        return concat("#include \"x", name, '"');
    };
    EXPECT_THAT(problem_of(parse_shader(text, "main.shader", endless)), HasSubstr("in 64 files"));
}

TEST(ShaderLanguage, DamagedTextIsReadOrRefusedWithALineInIt) {
    const std::string water = must(read_file(source_folder() / "templates/shaders/water.shader"));
    Random random{11};
    int refused = 0;
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::string text = water;
        for (int edit = 0; edit < 3; ++edit) {
            text.replace(random.below(text.size()), random.below(12), water, random.below(water.size()),
                         random.below(12));
        }
        if (const AssetResult<Shader> shader = Shader::parse(text, "a.shader"); !shader) {
            EXPECT_LE(shader.error().line, std::ranges::count(text, '\n') + 1);
            EXPECT_NE(shader.error().message, "");
            ++refused;
        }
    }
    EXPECT_GT(refused, 10);
}

/// A software driver forgives mistakes that the driver of a GPU does not.
TEST(ShaderVariants, AllOfTheRenderersOwnCompile) {
    ASSERT_TRUE(has_shader_checker());
    EXPECT_EQ(problem_of(check_variants(all_variants(), nullptr)), "no error");
}

TEST(ShaderVariants, AllCompileWithAShaderThatUsesEverything) {
    const Shader shader = Shader::parse(R"(
uniform bool on;
uniform int count;
uniform vec4 tone;  // color
uniform sampler2D bumps;  // normal
void vertex(inout Vertex v) { v.position += (object_matrix() * tone).xyz * time + texture(bumps, v.uv).xyz; }
void surface(inout Surface s) {
    s.normal = normal_from_map(texture(bumps, s.uv), s.uv, float(count));
    s.emissive = scene_color(s.screen_uv) + scene_position(s.screen_uv) * scene_depth(screen_size) + camera_position;
    s.occlusion = dot(camera_forward, to_sun) * luminance(sun_color) + object_matrix()[0].x;
    if (on) { discard; }
}
vec3 lighting(Surface s, vec3 to_light, vec3 light) { return saturate(light * tone.rgb); })",
                                        "all.shader")
                              .value();
    EXPECT_EQ(problem_of(check_variants(all_variants(&shader), &shader)), "no error");
}

TEST(ShaderVariants, WhatOnlyASoftwareDriverAcceptsIsRefused) {
    const Shader shader =
        Shader::parse("void surface(inout Surface s) {\n vec2 a = {1.0, 2.0}; }", "a.shader").value();
    EXPECT_THAT(problem_of(check_variants(std::array{ProgramVariant{}}, &shader)),
                ::testing::StartsWith("2: "));
}

}  // namespace
}  // namespace tenon::testing
