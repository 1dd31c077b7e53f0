// How a surface looks, as in glTF's metallic-roughness model: as a model file has it, or a .material file.
#pragma once

#include <tenon/image.hpp>
#include <tenon/math.hpp>

#include <glm/mat3x2.hpp>

#include <array>
#include <memory>

namespace tenon {

enum class AlphaMode : std::uint8_t {
    opaque,  ///< Alpha is ignored.
    mask,    ///< What is below the cutoff is not drawn.
    blend,
};

struct TextureMap {
    std::shared_ptr<const Image> image;  ///< Null for no map.
    Sampling sampling;
    glm::mat3x2 transform{1};  ///< The texture is read at `transform * Vec3{uv, 1}`.
    bool second_uv = false;
};

struct Material {
    std::string name;

    Vec4 base_color{1};  ///< Linear.
    float metallic = 0;
    float roughness = 0.55F;
    float normal_scale = 1;
    float occlusion_strength = 1;
    Vec3 emissive{0};  ///< Linear, and may be over 1.

    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    bool unlit = false;

    // Each multiplies its factors. The first and the last hold sRGB colours, and the others linear data.
    TextureMap base_color_map;
    TextureMap metallic_roughness_map;  ///< Roughness in green, and metalness in blue.
    TextureMap normal_map;              ///< Red is to the right in the image, and green up.
    TextureMap occlusion_map;           ///< In red.
    TextureMap emissive_map;

    /// Stands in for a file that could not be loaded.
    bool is_placeholder = false;
};

inline constexpr std::array material_maps{&Material::base_color_map, &Material::metallic_roughness_map,
                                          &Material::normal_map, &Material::occlusion_map,
                                          &Material::emissive_map};

}  // namespace tenon
