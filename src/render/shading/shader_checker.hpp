// Compiles GLSL with glslang, which needs no GPU and is stricter than a software driver. It runs as a program
// of its own, with limits on its time and memory. Exported games go without it.
#pragma once

#include "render/shading/program_source.hpp"

#include <span>

namespace tenon {

[[nodiscard]] bool has_shader_checker();

/// Returns the first error in any of the variants. `shader` is a material's shader, or null.
[[nodiscard]] AssetResult<void> check_variants(std::span<const ProgramVariant> variants,
                                               const Shader* shader);

/// Finds the first error in the messages of glslang or a driver, and the shader's file and line that it is
/// in.
[[nodiscard]] AssetError first_compile_error(std::string_view messages, const Shader* shader);

}  // namespace tenon
