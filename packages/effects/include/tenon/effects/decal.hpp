// An image that is projected onto whatever is inside a box. It belongs to the package tenon.effects.
#pragma once

#include <tenon/effects/effect.hpp>

namespace tenon::effects {

/// Projects an image along its entity's -Y axis onto the opaque surfaces inside a box, as for a stain or a
/// bullet hole. The top of the image is towards -Z.
class Decal : public ComponentPlugin {
public:
    TextureRef texture;
    Color color;
    Vec3 size{1, 0.5F, 1};  ///< The box, which is centred on the entity.
    float roughness = 0.7F;
    float glow = 0;  ///< How much of its colour it emits as light.

    /// The decal fades out on surfaces that are turned away from it by this many degrees.
    float max_angle = 75;

    RenderLayer render_layer = RenderLayer::main;

    TENON_ATTRIBUTES(texture, color, size, roughness, glow, max_angle, render_layer)

    static void describe(Description<Decal>& type);

    void on_represent(EditorRepresentation& view) const override {
        constexpr Color tint{.r = 0.8F, .g = 0.6F, .b = 1, .a = 0.6F};
        view.icon("stamp", tint);
        represent_box(view, size, tint);
    }
};

}  // namespace tenon::effects
