// Materials, which come from a model file or a .material file.
#pragma once

#include <tenon/image.hpp>
#include <tenon/math.hpp>
#include <tenon/shader_value.hpp>

#include <glm/mat3x2.hpp>

#include <array>
#include <memory>

namespace tenon {

struct Shader;

/// How a material uses its alpha value.
enum class AlphaMode : std::uint8_t {
    opaque,  ///< Alpha is ignored.
    mask,    ///< Pixels whose alpha is below `alpha_cutoff` are not drawn.
    blend,   ///< The surface is transparent.
    add,     ///< The surface's light is added to what is behind it, as for fire.
};

/// A texture of a Material, and how it is sampled.
struct TextureMap {
    std::shared_ptr<const Image> image;  ///< Null if the material does not have this map.
    Sampling sampling;
    glm::mat3x2 transform{1};  ///< The texture is sampled at `transform * Vec3{uv, 1}`.
    bool second_uv = false;
};

/// The appearance of a surface, in glTF's metallic-roughness model.
struct Material {
    std::string name;

    Vec4 base_color{1};  ///< In linear colour space.
    float metallic = 0;
    float roughness = 0.55F;
    float normal_scale = 1;
    float occlusion_strength = 1;
    Vec3 emissive{0};  ///< In linear colour space. Values may be greater than 1.

    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    bool unlit = false;

    // Each map is multiplied by its factors above. The base colour and emissive maps hold sRGB colours, and
    // the others hold linear data.
    TextureMap base_color_map;
    TextureMap metallic_roughness_map;  ///< Roughness in green, and metalness in blue.
    TextureMap normal_map;              ///< Red is to the right in the image, and green up.
    TextureMap occlusion_map;           ///< Occlusion in red.
    TextureMap emissive_map;

    /// If set, its surface function runs after that of the standard shader, which reads the values above.
    std::shared_ptr<const Shader> shader;
    ShaderParameters parameters;  ///< The values of the shader's uniforms, other than its samplers.
    std::map<std::string, std::shared_ptr<const Image>, std::less<>> textures;  ///< For its samplers.

    /// True if this material replaces a file that could not be loaded.
    bool is_placeholder = false;
};

/// Pointers to all texture maps of a Material, for looping over them.
inline constexpr std::array material_maps{&Material::base_color_map, &Material::metallic_roughness_map,
                                          &Material::normal_map, &Material::occlusion_map,
                                          &Material::emissive_map};

}  // namespace tenon
