// The renderer's shader programs, built from the files in shaders/ when they are first needed.
#pragma once

#include <epoxy/gl.h>

#include <tenon/diagnostic.hpp>
#include <tenon/math.hpp>

#include <map>
#include <span>
#include <string_view>

namespace tenon::gl {

// The binding points that all programs use. GLSL 4.1 cannot declare them in the shader.
inline constexpr GLuint frame_block_binding = 0;

/// Texture units, each named after its sampler. The first five are in the order of `material_maps`.
// clang-format off
enum class Unit : std::uint8_t {
    base_color_map, metallic_roughness_map, normal_map, occlusion_map, emissive_map,
    sun_shadows, spot_shadows, reflections, poses, source, bloom, occlusion, morphs,
};

enum class Shader : std::uint8_t {
    surface, silhouette, sky, grid, occlusion, blur, bloom_down, bloom_up, post_process, fxaa, overlay,
};
// clang-format on

// Feature flags for shader variants. Variants are used because a software driver pays even for branches that
// are not taken. Each flag defines its name in capitals as a macro.
inline constexpr unsigned posed = 1U << 0U;
inline constexpr unsigned masked = 1U << 1U;
inline constexpr unsigned textured = 1U << 2U;
inline constexpr unsigned detailed = 1U << 3U;  ///< Has any map besides the base colour map.
inline constexpr unsigned local_lights = 1U << 4U;
inline constexpr unsigned effects =
    1U << 5U;  ///< For the sky, a panorama. For post-processing, more than tone mapping.
inline constexpr unsigned morphed = 1U << 6U;  ///< Valid only together with `posed`.

class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    [[nodiscard]] Result<> build(Shader shader, unsigned features);
    void use() const { glUseProgram(name_); }

    // These set a uniform of the program in use. `name` must be a string literal.
    void set(const char* name, int value) const { glUniform1i(uniform(name), value); }
    void set(const char* name, float value) const { glUniform1f(uniform(name), value); }
    void set(const char* name, const Vec2& value) const { glUniform2fv(uniform(name), 1, &value.x); }
    void set(const char* name, const Vec3& value) const { glUniform3fv(uniform(name), 1, &value.x); }
    void set(const char* name, const Vec4& value) const { set(name, std::span{&value, 1}); }
    void set(const char* name, std::span<const Vec4> values) const {
        glUniform4fv(uniform(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
    void set(const char* name, const glm::mat3& value) const {
        glUniformMatrix3fv(uniform(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const Mat4& value) const {
        glUniformMatrix4fv(uniform(name), 1, GL_FALSE, &value[0].x);
    }

private:
    [[nodiscard]] GLint uniform(const char* name) const;

    GLuint name_ = 0;
    mutable std::map<const char*, GLint> uniforms_;
};

class Programs {
public:
    /// Returns the program and makes it current. If it fails to build, it draws nothing, and take_failure()
    /// returns the error.
    const Program& get(Shader shader, unsigned features = 0);
    [[nodiscard]] Result<> take_failure() { return std::exchange(failure_, {}); }

private:
    std::map<std::pair<Shader, unsigned>, Program> programs_;
    Result<> failure_;
};

/// Binds a texture to a unit, and leaves the first unit active.
void bind(Unit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);

}  // namespace tenon::gl
