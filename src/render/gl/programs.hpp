// The renderer's shader programs, built from the files in shaders/ ahead of time or when first needed.
#pragma once

#include <epoxy/gl.h>

#include "render/shading/program_source.hpp"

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
    sun_shadows, spot_shadows, point_shadows, reflections, probe_reflections, objects, morphs, quads, lights,
    clusters, scene_color_copy, scene_depth_copy, source, bloom, occlusion,
    first_of_shader,  ///< The samplers of a material's shader follow, in order.
};
// clang-format on

class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    /// The error is the compiler's messages.
    [[nodiscard]] std::expected<void, std::string> build(ProgramVariant variant, const ShaderText& shader);

    /// It may have more than were asked for. See ProgramVariant::covers().
    [[nodiscard]] unsigned features() const { return features_; }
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
    void set(const char* name, std::span<const float> values) const {
        glUniform1fv(uniform(name), static_cast<GLsizei>(values.size()), values.data());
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
    unsigned features_ = 0;
    mutable std::map<const char*, GLint> uniforms_;
};

class Programs {
public:
    /// Returns the program and makes it current. If it fails to build, it draws nothing, and take_failure()
    /// returns the error.
    const Program& get(ProgramKind kind, unsigned features = 0);

    /// Returns the program for a material's shader, and makes it current. Returns null if the driver rejects
    /// the shader, and take_shader_problems() then says why.
    const Program* get(ProgramVariant variant, const std::shared_ptr<const Shader>& shader);

    /// Builds a program ahead of time. get() then returns it for every variant that it covers.
    void prepare(ProgramVariant variant, const ShaderText& shader);

    /// While this is set, get() builds the exact variant even if a prepared program covers it.
    void build_exact_variants(bool builds) { builds_exact_ = builds; }
    [[nodiscard]] bool has_prepared() const { return !prepared_.empty(); }

    [[nodiscard]] Result<> take_failure() { return std::exchange(failure_, {}); }
    [[nodiscard]] std::vector<Diagnostic> take_shader_problems() {
        return std::exchange(shader_problems_, {});
    }

    /// Frees the programs of shaders that no longer exist.
    void collect();

private:
    using Variants = std::map<ProgramVariant, Program>;

    struct ShaderPrograms {
        ShaderText text;
        const Variants* prepared = nullptr;  // Null until the shader's entry in `prepared_` has been found.
        Variants variants;
        bool has_failed = false;
    };

    /// The error is the compiler's messages.
    [[nodiscard]] std::expected<const Program*, std::string> find_or_build(ProgramVariant variant,
                                                                           ShaderPrograms& shader);

    std::map<ShaderText, Variants> prepared_;
    bool builds_exact_ = false;
    ShaderPrograms standard_;
    std::map<std::weak_ptr<const Shader>, ShaderPrograms, std::owner_less<>> of_shaders_;
    Result<> failure_;
    std::vector<Diagnostic> shader_problems_;
};

/// Binds a texture to a unit, and leaves the first unit active.
void bind(Unit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);

}  // namespace tenon::gl
