// The data type of .material files, which store it under the key "material". Each value is optional. Colours
// are sRGB, as in all of Tenon's files.
#pragma once

#include "document/json/value.hpp"

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/diagnostic.hpp>
#include <tenon/material.hpp>

#include <functional>

namespace tenon {

struct MaterialValues {
    Color base_color;
    TextureRef base_color_map;
    float metallic = 0;
    float roughness = 0.55F;
    TextureRef metallic_roughness_map;
    TextureRef normal_map;
    float normal_scale = 1;
    TextureRef occlusion_map;
    float occlusion_strength = 1;
    Color emissive{.r = 0, .g = 0, .b = 0};
    float emissive_intensity = 1;
    TextureRef emissive_map;
    Vec2 tiling{1};
    Vec2 offset{0};
    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    bool unlit = false;
    ShaderRef shader;
    ShaderParameters parameters;

    TENON_ATTRIBUTES(shader, parameters, base_color, base_color_map, metallic, roughness,
                     metallic_roughness_map, normal_map, normal_scale, occlusion_map, occlusion_strength,
                     emissive, emissive_intensity, emissive_map, tiling, offset, alpha_mode, alpha_cutoff,
                     double_sided, unlit)
    static void describe(Description<MaterialValues>& description);
};

using TextureSupply = std::function<std::shared_ptr<const Image>(const AssetRef&)>;

/// Builds the material that the renderer draws from these values, but does not load its shader.
[[nodiscard]] Material make_material(const MaterialValues& given, const TextureSupply& texture);

/// Returns the parameters of the standard shader that an entity can set.
[[nodiscard]] const Shader& standard_parameters();

/// Returns what is wrong with a value for one of the shader's uniforms, or an empty string.
[[nodiscard]] std::string parameter_problem(const Shader& shader, std::string_view name,
                                            const ShaderValue& value);

[[nodiscard]] Diagnostic unused_parameter_warning(const std::filesystem::path& material,
                                                  const std::string& name, std::string_view problem);

/// The names of the maps, in the order of `material_maps`. The key in a file is the name plus "_map".
inline constexpr std::array<std::string_view, 5> material_map_names{"base_color", "metallic_roughness",
                                                                    "normal", "occlusion", "emissive"};

/// Returns the "material" value of a file that reproduces this material, omitting default values. `maps`
/// refers to the texture files.
[[nodiscard]] Value encode_material(const Material& material, std::span<const AssetRef, 5> maps);

/// Returns whether a .material file can represent this material's texture mapping. A file has one tiling and
/// one offset for all maps, and no rotation.
[[nodiscard]] bool fits_material_file(const Material& material);

}  // namespace tenon
