#include "render/gl/programs.hpp"

#include "render/frame/lighting.hpp"
#include "render/frame/sky_light.hpp"
#include "render/gl/driver.hpp"
#include "render/view/quality.hpp"

#include <tenon/text.hpp>

#include <array>
#include <ranges>

namespace tenon::gl {
namespace {

#ifdef __clang__
#pragma clang diagnostic ignored "-Wc23-extensions"
#endif

// clang-format off
constexpr char frame_source[] = {
#embed "../shaders/frame.glsl" suffix(, 0)
};
constexpr char mesh_source[] = {
#embed "../shaders/instance.glsl" suffix(,)
#embed "../shaders/material.glsl" suffix(, 0)
};
constexpr char lighting_source[] = {
#embed "../shaders/shadows.glsl" suffix(,)
#embed "../shaders/reflectance.glsl" suffix(, 0)
};
constexpr char screen_source[] = {
#embed "../shaders/screen.glsl" suffix(, 0)
};
constexpr char surface_source[] = {
#embed "../shaders/surface.glsl" suffix(, 0)
};
constexpr char silhouette_source[] = {
#embed "../shaders/silhouette.glsl" suffix(, 0)
};
constexpr char sky_source[] = {
#embed "../shaders/sky.glsl" suffix(, 0)
};
constexpr char grid_source[] = {
#embed "../shaders/grid.glsl" suffix(, 0)
};
constexpr char occlusion_source[] = {
#embed "../shaders/occlusion.glsl" suffix(, 0)
};
constexpr char blur_source[] = {
#embed "../shaders/blur.glsl" suffix(, 0)
};
constexpr char bloom_down_source[] = {
#embed "../shaders/bloom_down.glsl" suffix(, 0)
};
constexpr char bloom_up_source[] = {
#embed "../shaders/bloom_up.glsl" suffix(, 0)
};
constexpr char post_process_source[] = {
#embed "../shaders/post_process.glsl" suffix(, 0)
};
constexpr char fxaa_source[] = {
#embed "../shaders/fxaa.glsl" suffix(, 0)
};
constexpr char overlay_source[] = {
#embed "../shaders/overlay.glsl" suffix(, 0)
};
// clang-format on

/// The sources of one program. A file holds both stages, selected by the macros VERTEX and FRAGMENT.
struct Recipe {
    std::string_view title;
    std::array<std::string_view, 3> sources;
};

constexpr std::array recipes{
    Recipe{"surface", {mesh_source, lighting_source, surface_source}},
    Recipe{"silhouette", {mesh_source, silhouette_source}},
    Recipe{"sky", {sky_source}},
    Recipe{"grid", {grid_source}},
    Recipe{"occlusion", {screen_source, occlusion_source}},
    Recipe{"blur", {screen_source, blur_source}},
    Recipe{"bloom down", {screen_source, bloom_down_source}},
    Recipe{"bloom up", {screen_source, bloom_up_source}},
    Recipe{"post-processing", {screen_source, post_process_source}},
    Recipe{"fxaa", {screen_source, fxaa_source}},
    Recipe{"overlay", {overlay_source}},
};

constexpr std::array feature_names{"POSED",        "MASKED",  "TEXTURED", "DETAILED",
                                   "LOCAL_LIGHTS", "EFFECTS", "MORPHED"};
constexpr std::array sampler_names{"base_color_map", "metallic_roughness_map",
                                   "normal_map",     "occlusion_map",
                                   "emissive_map",   "sun_shadows",
                                   "spot_shadows",   "reflections",
                                   "poses",          "source",
                                   "bloom",          "occlusion",
                                   "morphs"};

std::string source_of(const Recipe& recipe, unsigned features) {
    std::string text = concat("#define MAX_LIGHTS ", max_lights, "\n#define MAX_CASCADES ", max_cascades,
                              "\n#define MAX_SPOT_SHADOWS ", max_spot_shadows, "\n#define REFLECTION_LEVELS ",
                              reflection_levels, '\n');
    for (std::size_t bit = 0; bit < feature_names.size(); ++bit) {
        text += ((features >> bit) & 1U) != 0 ? concat("#define ", feature_names.at(bit), '\n') : "";
    }
    return concat(text, frame_source, recipe.sources[0], recipe.sources[1], recipe.sources[2]);
}

/// Compiles and attaches one shader stage. Returns the compiler's messages.
std::string attach_stage(GLuint program, GLenum stage, std::string_view source) {
    const std::string text =
        concat("#version 410 core\n#define ", stage == GL_VERTEX_SHADER ? "VERTEX\n" : "FRAGMENT\n", source);
    const char* const pointer = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &pointer, nullptr);
    glCompileShader(shader);
    std::array<char, 1024> messages{};
    glGetShaderInfoLog(shader, messages.size(), nullptr, messages.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);  // OpenGL keeps the shader until the program is deleted.
    return messages.data();
}

}  // namespace

Result<> Program::build(Shader shader, unsigned features) {
    const Recipe& recipe = recipes.at(std::to_underlying(shader));
    const std::string source = source_of(recipe, features);
    name_ = glCreateProgram();
    const std::string vertex_messages = attach_stage(name_, GL_VERTEX_SHADER, source);
    const std::string fragment_messages = attach_stage(name_, GL_FRAGMENT_SHADER, source);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> link_messages{};
        glGetProgramInfoLog(name_, link_messages.size(), nullptr, link_messages.data());
        glDeleteProgram(std::exchange(name_, 0));
        return fail(concat("the graphics driver cannot build the ", recipe.title, " shader; ", driver_advice,
                           '\n', vertex_messages, fragment_messages, link_messages.data()));
    }
    if (const GLuint block = glGetUniformBlockIndex(name_, "Frame"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(name_, block, frame_block_binding);
    }
    for (const auto& [unit, sampler] : std::views::enumerate(sampler_names)) {
        glProgramUniform1i(name_, glGetUniformLocation(name_, sampler), static_cast<GLint>(unit));
    }
    return {};
}

GLint Program::uniform(const char* name) const {
    const auto [entry, is_new] = uniforms_.try_emplace(name, -1);
    if (is_new && name_ != 0) {
        entry->second = glGetUniformLocation(name_, name);
    }
    return entry->second;
}

const Program& Programs::get(Shader shader, unsigned features) {
    const auto [entry, is_new] = programs_.try_emplace({shader, features});
    if (Result<> built = is_new ? entry->second.build(shader, features) : Result<>{}; !built) {
        failure_ = std::move(built);
    }
    entry->second.use();
    return entry->second;
}

void bind(Unit unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + std::to_underlying(unit));
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace tenon::gl
