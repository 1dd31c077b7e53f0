// Sets OpenGL's fixed-function state.
#pragma once

#include <tenon/shader.hpp>

namespace tenon::gl {

/// Resets all the state that the renderer or a UI toolkit's 2D painter changes to OpenGL's defaults.
void restore_defaults();

void set_color_writes(bool enabled);
void set_culling(CullMode mode);
void set_depth(bool tests, bool writes);

/// Sets the blending into a SceneTarget, whose alpha holds the fraction of the light that is ambient. A
/// transparent surface in front reduces that by the same factor as the colour.
void set_blending(BlendMode mode);

}  // namespace tenon::gl
