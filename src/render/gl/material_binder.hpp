// Gives a program the values and the textures of a material.
#pragma once

#include "render/frame/batch_builder.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/render_textures.hpp"

namespace tenon::gl {

/// Sets what the standard shader reads. `features` are those of the program.
void bind_standard_values(const Program& program, const Batch& batch, unsigned features,
                          RenderTextures& textures);

/// Sets the uniforms of the material's own shader. The values in `parameters` and `images` take precedence
/// over the material's.
void bind_shader_values(const Program& program, const Material& material, const ShaderParameters& parameters,
                        const decltype(Material::textures)& images, RenderTextures& textures);

}  // namespace tenon::gl
