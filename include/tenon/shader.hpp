// A loaded .shader file. Get one from `world().content().shader()`, or make one from text with
// Shader::parse().
#pragma once

#include <tenon/asset_type.hpp>
#include <tenon/description.hpp>
#include <tenon/shader_value.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// A uniform that a shader declares.
struct ShaderUniform {
    /// What a sampler reads while no texture is set.
    enum class Fallback : std::uint8_t { white, black, flat_normal };

    std::string name;
    ShaderValue initial;  ///< The default value. Its type is the type of the uniform.
    bool is_integer = false;
    bool is_color = false;  ///< If true, the value is in sRGB, and the shader gets it in linear colour.
    Fallback fallback = Fallback::white;
    AttributeHints hints;

    /// Returns whether the uniform can take that value. A colour may have three numbers or four.
    [[nodiscard]] bool accepts(const ShaderValue& value) const;

    /// Returns the name of the type in GLSL, such as "vec3".
    [[nodiscard]] std::string_view type_name() const;
};

/// How a surface is combined with what is behind it.
enum class BlendMode : std::uint8_t { opaque, alpha, add, multiply, premultiplied };

/// Which side of the triangles is not drawn.
enum class CullMode : std::uint8_t { back, front, none };

/// The settings that a shader makes with `#pragma` lines. An empty one is left to the material.
struct RenderModes {
    std::optional<BlendMode> blend;
    std::optional<CullMode> cull;
    std::optional<bool> depth_write;
    bool depth_test = true;
    bool unlit = false;
    int order = 0;  ///< Transparent surfaces with a lower order are drawn first.

    /// How many metres the vertex function may move a vertex. Culling allows for that much.
    float margin = 0;

    bool after_tone_mapping = false;  ///< For a post-processing shader.
};

/// A shader, with its includes expanded and its uniforms listed.
struct Shader {
    /// Reads a shader from text, which cannot include files. The text is not compiled until it is drawn.
    [[nodiscard]] static AssetResult<Shader> parse(std::string_view text, std::string_view name);

    /// Reads a .shader file, and checks that it compiles.
    [[nodiscard]] static AssetResult<Shader> load(AssetSource& source);

    /// Returns the uniform with that name, or null.
    [[nodiscard]] const ShaderUniform* uniform(std::string_view name) const;

    std::vector<ShaderUniform> uniforms;
    RenderModes modes;

    // The functions that it defines.
    bool has_surface = false;
    bool has_vertex = false;
    bool has_lighting = false;
    bool has_post_process = false;

    // What its code does.
    bool discards = false;
    bool reads_time = false;
    bool reads_scene_color = false;
    bool reads_scene_depth = false;

    std::string code;                ///< The GLSL that the renderer appends to its own.
    std::vector<std::string> files;  ///< The shader's own file, and then those that it includes.
};

}  // namespace tenon
