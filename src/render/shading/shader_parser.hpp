// Turns the text of a .shader file into a Shader.
//
// The resulting code has the includes expanded and the uniforms removed. Each global name that the shader
// declares gets a prefix, so that it cannot collide with the renderer's own names.
#pragma once

#include <tenon/shader.hpp>

#include <functional>

namespace tenon {

inline constexpr std::string_view user_name_prefix = "tenonUser";

/// A #line directive gives line N of Shader::files[F] the number `(F + 1) * lines_per_file + N`, because
/// drivers differ in how they report the number of a source string.
inline constexpr int lines_per_file = 2'000'000;

inline constexpr std::size_t max_shader_numbers = 64;
inline constexpr std::size_t max_shader_textures = 8;

/// Returns the content of an included file, given its path relative to the shader's folder.
using IncludeReader = std::function<AssetResult<std::string>(const std::string& name)>;

[[nodiscard]] AssetResult<Shader> parse_shader(std::string text, const std::string& file,
                                               const IncludeReader& read);

/// Returns the number by which the GPU knows a parameter. A float holds it exactly.
[[nodiscard]] std::uint32_t parameter_id(std::string_view name);

}  // namespace tenon
