// Draws a built-in shape or a model where its entity is.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

class MeshRenderer : public ComponentPlugin {
public:
    MeshRef mesh{.primitive = Primitive::cube, .model = {}};

    /// Multiplies the mesh's own colours. With alpha below 1 the mesh is see-through, and casts no shadow.
    Color color;

    /// If set, takes the place of the model's own textures.
    TextureRef texture;

    /// How often the texture repeats, across and down.
    Vec2 tiling{1};

    bool cast_shadows = true;

    TENON_ATTRIBUTES(mesh, color, texture, tiling, cast_shadows)
    static void describe(Description<MeshRenderer>& description);
};

}  // namespace tenon
