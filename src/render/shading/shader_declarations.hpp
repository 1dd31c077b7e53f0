// Reads the parts of a shader that mean something to Tenon: its uniforms with their hints, and its pragmas.
#pragma once

#include "render/shading/shader_tokens.hpp"

#include <tenon/shader.hpp>

#include <span>

namespace tenon {

/// `tokens` reach from the word `uniform` to just before the semicolon. The hints are in the comment after
/// them, and the tooltip may be in the comments above.
[[nodiscard]] AssetResult<ShaderUniform> read_uniform(std::span<const ShaderToken> tokens,
                                                      std::span<const ShaderComment> comments);

/// `tokens` are those after `#pragma`.
[[nodiscard]] AssetResult<void> read_pragma(std::span<const ShaderToken> tokens, int line,
                                            RenderModes& modes);

}  // namespace tenon
