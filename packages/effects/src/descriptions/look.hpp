// Describes the attributes that come from the class Effect.
#pragma once

#include <tenon/effects/effect.hpp>

namespace tenon::effects {

template <class T>
void describe_look(Description<T>& type) {
    type.shelf(Shelf::effects);
    type.attribute(&Effect::texture).heading("Look");
    type.attribute(&Effect::blend)
        .tooltip("Alpha is transparent, Add only brightens, and Cutout has hard edges.");
    type.attribute(&Effect::lit).tooltip("Whether lights and shadows affect it.");
    type.attribute(&Effect::brightness)
        .at_least(0)
        .tooltip("Multiplies the colour. Values above 1 cause bloom.");
    type.attribute(&Effect::material)
        .tooltip("Used instead of Blend, Lit and Brightness. It may have a shader.");
    type.attribute(&Effect::shader_parameters)
        .tooltip("This entity's own values for the material's parameters.");
    type.attribute(&Effect::render_layer).tooltip("A camera can hide a layer, or draw it as an overlay.");
}

}  // namespace tenon::effects
