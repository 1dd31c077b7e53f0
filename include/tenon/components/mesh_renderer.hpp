// Draws a built-in shape or a model where its entity is.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <string>
#include <vector>

namespace tenon {

/// Takes the place of one of a model's materials.
struct MaterialReplacement {
    std::string name;  ///< Of the material in the model's file.
    MaterialRef material;

    TENON_ATTRIBUTES(name, material)
};

class MeshRenderer : public ComponentPlugin {
public:
    MeshRef mesh{.primitive = Primitive::cube, .model = {}};

    /// If set, only the meshes of the model's node of this name are drawn, and the entity stands for that
    /// node.
    std::string node;

    /// If set, takes the place of all the mesh's own materials but those in `replacements`.
    MaterialRef material;
    std::vector<MaterialReplacement> replacements;

    /// The tint, which multiplies the materials' colours. With alpha below 1 the mesh is see-through, and
    /// casts no shadow.
    Color color;

    /// If set, takes the place of the materials' base colour maps.
    TextureRef texture;

    /// How often the textures repeat, across and down.
    Vec2 tiling{1};

    bool cast_shadows = true;

    TENON_ATTRIBUTES(mesh, node, material, replacements, color, texture, tiling, cast_shadows)
    static void describe(Description<MeshRenderer>& description);
};

}  // namespace tenon
