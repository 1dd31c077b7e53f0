#include "render/view/material_state.hpp"

namespace tenon {

MaterialState state_of(const Material& material) {
    static const Shader no_shader;
    const bool has_shader = material.shader && !material.shader->has_post_process;
    const Shader& shader = has_shader ? *material.shader : no_shader;
    const RenderModes& modes = shader.modes;

    const BlendMode blend = modes.blend.value_or(material.alpha_mode == AlphaMode::blend ? BlendMode::alpha
                                                 : material.alpha_mode == AlphaMode::add ? BlendMode::add
                                                                                         : BlendMode::opaque);
    const bool is_opaque = blend == BlendMode::opaque;
    return {.shader = has_shader ? material.shader : nullptr,
            .blend = blend,
            .cull = modes.cull.value_or(material.double_sided ? CullMode::none : CullMode::back),
            .depth_test = modes.depth_test,
            .depth_write = modes.depth_write.value_or(is_opaque),
            .unlit = material.unlit || modes.unlit,
            .cuts_holes = material.alpha_mode == AlphaMode::mask || shader.discards,
            .order = modes.order,
            .is_transparent = !is_opaque || shader.reads_scene_color || shader.reads_scene_depth ||
                              !modes.depth_test || modes.depth_write == false};
}

}  // namespace tenon
