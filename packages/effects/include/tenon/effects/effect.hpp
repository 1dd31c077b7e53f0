// The base class of the components that draw flat effects. It belongs to the package tenon.effects.
//
// A project does not link to a package that ships with Tenon, so these classes are defined entirely in their
// headers.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/editor_representation.hpp>
#include <tenon/plugin.hpp>
#include <tenon/render_layer.hpp>
#include <tenon/shader_value.hpp>

#include <cstdint>

namespace tenon::effects {

/// How an effect is combined with what is behind it.
enum class EffectBlend : std::uint8_t {
    alpha,   ///< It is transparent where its alpha is low.
    add,     ///< It only brightens, as fire does.
    cutout,  ///< It is solid where the texture's alpha is over a half, and is not drawn elsewhere.
};

/// How a flat effect is turned.
enum class Facing : std::uint8_t {
    fixed,    ///< It lies in its entity's XY plane, and its front is towards +Z.
    camera,   ///< A billboard.
    upright,  ///< Towards the camera, but turned only about Y.
};

/// The attributes that say how a ParticleEmitter, a Sprite, a Trail or a Line looks.
class Effect : public ComponentPlugin {
public:
    TextureRef texture;
    Color color;
    EffectBlend blend = EffectBlend::alpha;
    bool lit = false;      ///< Whether lights and shadows affect it.
    float brightness = 1;  ///< Multiplies the colour. Values above 1 cause bloom.

    /// If set, it is used instead of `blend`, `lit` and `brightness`, and may have a shader.
    MaterialRef material;
    ShaderParameters shader_parameters;  ///< This effect's own values for the material's parameters.

    RenderLayer render_layer = RenderLayer::main;

protected:
    Effect() = default;
};

/// Draws the edges of a box in the Scene view.
inline void represent_box(EditorRepresentation& view, const Vec3& size, const Color& color) {
    const Vec3 half = size / 2.0F;
    for (const float side : {-1.0F, 1.0F}) {
        view.polyline({half * Vec3{-1, side, -1}, half * Vec3{1, side, -1}, half * Vec3{1, side, 1},
                       half * Vec3{-1, side, 1}},
                      {.color = color, .closed = true});
        for (const float end : {-1.0F, 1.0F}) {
            view.polyline({half * Vec3{side, -1, end}, half * Vec3{side, 1, end}}, {.color = color});
        }
    }
}

}  // namespace tenon::effects
