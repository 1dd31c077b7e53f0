// A full-screen shader that a Camera or an Environment applies to the picture.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/shader_value.hpp>

namespace tenon {

/// One post-processing effect.
struct PostEffect {
    MaterialRef material;  ///< Its shader must define `post_process`.
    bool enabled = true;
    ShaderParameters parameters;  ///< These take precedence over the material's parameters.

    TENON_BUILT_IN_ATTRIBUTES(material, enabled, parameters)
};

}  // namespace tenon
