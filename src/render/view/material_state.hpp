// The render state that follows from a material's own values and the pragmas of its shader.
#pragma once

#include <tenon/material.hpp>
#include <tenon/shader.hpp>

namespace tenon {

struct MaterialState {
    /// The material's shader, unless it has none or one for post-processing.
    std::shared_ptr<const Shader> shader;

    BlendMode blend = BlendMode::opaque;
    CullMode cull = CullMode::back;
    bool depth_test = true;
    bool depth_write = true;
    bool unlit = false;
    bool cuts_holes = false;
    int order = 0;

    /// Whether it is drawn after the opaque surfaces, from back to front, and casts no shadow.
    bool is_transparent = false;
};

[[nodiscard]] MaterialState state_of(const Material& material);

}  // namespace tenon
