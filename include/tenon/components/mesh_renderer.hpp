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

    TENON_BUILT_IN_ATTRIBUTES(name, material)
    bool operator==(const MaterialReplacement&) const = default;
};

/// How far one of a model's morph targets (blend shapes, shape keys) is applied. 1 is all the way.
struct MorphWeight {
    std::string name;
    float weight = 0;

    TENON_BUILT_IN_ATTRIBUTES(name, weight)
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

    /// These take the place of the weights that the model and its clips give. Each applies to every drawn
    /// mesh that has a target of that name.
    std::vector<MorphWeight> morph_weights;

    TENON_BUILT_IN_ATTRIBUTES(mesh, node, material, replacements, color, texture, tiling, cast_shadows,
                              morph_weights)

    /// The names of the morph targets of what it draws.
    [[nodiscard]] std::vector<std::string> morph_targets() const;

    /// The weight as it is drawn now. 0 if there is no such target.
    [[nodiscard]] float morph_weight(std::string_view name) const;

    /// Sets it in `morph_weights`. If there is no such target, it logs an error and returns false.
    bool set_morph_weight(std::string_view name, float weight);

    /// Hands the target back to the model and its clips.
    void reset_morph_weight(std::string_view name);

    void on_inspect(InspectorLayout& layout) override;
    static void describe(Description<MeshRenderer>& description);
};

}  // namespace tenon
