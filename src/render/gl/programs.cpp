#include "render/gl/programs.hpp"

#include "base/text.hpp"
#include "render/gl/driver.hpp"
#include "render/lighting.hpp"

#include <array>

namespace tenon::gl {
namespace {

#ifdef __clang__
#pragma clang diagnostic ignored "-Wc23-extensions"
#endif

// clang-format off
constexpr char shared_source[] = {
#embed "../shaders/frame.glsl" suffix(,)
#embed "../shaders/instance.glsl" suffix(,)
#embed "../shaders/daylight.glsl" suffix(,)
#embed "../shaders/display.glsl" suffix(, 0)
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
// clang-format on

/// Returns the compiler's messages.
std::string attach_stage(GLuint program, GLenum stage, std::string_view source) {
    const std::string text =
        concat("#version 410 core\n#define ", stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT",
               "\n#define MAX_LIGHTS ", max_lights, '\n', shared_source, "#line 1\n", source);
    const char* const pointer = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &pointer, nullptr);
    glCompileShader(shader);
    std::array<char, 1024> messages{};
    glGetShaderInfoLog(shader, messages.size(), nullptr, messages.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as the program.
    return messages.data();
}

}  // namespace

Result<> Program::build(std::string_view title, std::string_view source) {
    name_ = glCreateProgram();
    const std::string vertex_messages = attach_stage(name_, GL_VERTEX_SHADER, source);
    const std::string fragment_messages = attach_stage(name_, GL_FRAGMENT_SHADER, source);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> link_messages{};
        glGetProgramInfoLog(name_, link_messages.size(), nullptr, link_messages.data());
        return fail(concat("the graphics driver cannot build the ", title, " shader; ", driver_cure, '\n',
                           vertex_messages, fragment_messages, link_messages.data()));
    }
    if (const GLuint block = glGetUniformBlockIndex(name_, "Frame"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(name_, block, frame_block_binding);
    }
    glProgramUniform1i(name_, uniform("color_texture"), color_texture_unit);
    glProgramUniform1i(name_, uniform("shadow_map"), shadow_texture_unit);
    return {};
}

Result<> Programs::build() {
    return surface.build("surface", surface_source)
        .and_then([this] { return silhouette.build("silhouette", silhouette_source); })
        .and_then([this] { return sky.build("sky", sky_source); })
        .and_then([this] { return grid.build("grid", grid_source); });
}

}  // namespace tenon::gl
