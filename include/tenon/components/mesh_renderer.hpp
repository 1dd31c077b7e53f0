// The component that draws meshes.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>
#include <tenon/render_layer.hpp>
#include <tenon/shader_value.hpp>

#include <string>
#include <vector>

namespace tenon {

/// Replaces one of a model's materials.
struct MaterialReplacement {
    std::string name;  ///< The name of the material in the model's file.
    MaterialRef material;

    TENON_BUILT_IN_ATTRIBUTES(name, material)
    bool operator==(const MaterialReplacement&) const = default;
};

/// The weight of one of a model's morph targets (blend shapes, shape keys). 1 applies it fully.
struct MorphWeight {
    std::string name;
    float weight = 0;

    TENON_BUILT_IN_ATTRIBUTES(name, weight)
};

/// Draws a built-in shape or a model at its entity.
class MeshRenderer : public ComponentPlugin {
public:
    MeshRef mesh{.primitive = Primitive::cube, .model = {}};

    /// If set, only the meshes of the model's node with this name are drawn, and the entity represents that
    /// node.
    std::string node;

    /// If set, replaces all of the mesh's own materials, except those listed in `replacements`.
    MaterialRef material;
    std::vector<MaterialReplacement> replacements;

    /// The tint, which multiplies the materials' colours. If alpha is below 1, the mesh is transparent and
    /// casts no shadow.
    Color color;

    /// If set, replaces the materials' base colour maps.
    TextureRef texture;

    /// How many times the textures repeat, horizontally and vertically.
    Vec2 tiling{1};

    bool cast_shadows = true;
    RenderLayer render_layer = RenderLayer::main;

    /// These weights override those from the model and its clips. Each applies to every drawn mesh that has a
    /// morph target with that name.
    std::vector<MorphWeight> morph_weights;

    /// This entity's own values for the uniforms of its materials' shaders, and for `base_color`, `metallic`,
    /// `roughness` and `emissive`. Entities that differ only in numbers still share a draw call.
    ShaderParameters shader_parameters;

    TENON_BUILT_IN_ATTRIBUTES(mesh, node, material, replacements, color, texture, tiling, cast_shadows,
                              render_layer, morph_weights, shader_parameters)

    /// Returns the names of the morph targets of the meshes that it draws.
    [[nodiscard]] std::vector<std::string> morph_targets() const;

    /// Returns the weight with which a morph target is currently drawn, or 0 if there is no such target.
    [[nodiscard]] float morph_weight(std::string_view name) const;

    /// Sets a weight in `morph_weights`. If there is no such target, it logs an error and returns false.
    bool set_morph_weight(std::string_view name, float weight);

    /// Removes a weight from `morph_weights`, so that the model and its clips control that target again.
    void reset_morph_weight(std::string_view name);

    /// Sets a value in `shader_parameters`. If none of its materials has a parameter of that name and type,
    /// it also logs an error.
    void set_parameter(std::string_view name, const ShaderValue& value);

    /// Removes a value from `shader_parameters`, so that the material's value is used again.
    void reset_parameter(std::string_view name);

    void on_inspect(InspectorLayout& layout) override;
    static void describe(Description<MeshRenderer>& description);
};

}  // namespace tenon
