#include "assets/import/materials.hpp"

#include "assets/color.hpp"

#include <assimp/GltfMaterial.h>

namespace tenon {
namespace {

enum Slot : std::uint8_t { base_color, metallic_roughness, normal, occlusion, emissive };

TextureWrap wrap_of(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Wrap     ? TextureWrap::repeat
           : mode == aiTextureMapMode_Mirror ? TextureWrap::mirror
                                             : TextureWrap::clamp;
}

/// Assimp restates KHR_texture_transform for V running upwards and turns about the centre. This undoes that.
glm::mat3x2 gltf_transform(const aiUVTransform& stated) {
    const Vec2 scale{stated.mScaling.x, stated.mScaling.y};
    const float cosine = std::cos(-stated.mRotation);
    const float sine = std::sin(-stated.mRotation);
    return {Vec2{cosine, -sine} * scale.x, Vec2{sine, cosine} * scale.y,
            Vec2{stated.mTranslation.x - (scale.x * (1 + sine - cosine) / 2),
                 (scale.y * (sine + cosine - 1) / 2) + 1 - scale.y - stated.mTranslation.y}};
}

/// The other formats state it for V running upwards.
glm::mat3x2 upward_transform(const aiUVTransform& stated) {
    const glm::mat3 flip{1, 0, 0, 0, -1, 0, 0, 1, 1};
    const float cosine = std::cos(stated.mRotation);
    const float sine = std::sin(stated.mRotation);
    const glm::mat3 turn{cosine, sine, 0, -sine, cosine, 0, (1 - cosine + sine) / 2, (1 - cosine - sine) / 2,
                         1};
    const glm::mat3 place{stated.mScaling.x,     0, 0, 0, stated.mScaling.y, 0, stated.mTranslation.x,
                          stated.mTranslation.y, 1};
    return glm::mat3x2{flip * place * turn * flip};
}

std::string embedded_bytes(const aiTexture& texture) {
    if (texture.mHeight == 0) {  // A whole image file, whose length Assimp gives as the width.
        return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    }
    Image image{static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight)};
    std::ranges::transform(std::span{texture.pcData, image.pixels.size()}, image.pixels.begin(),
                           [](const aiTexel& texel) { return Pixel{texel.r, texel.g, texel.b, texel.a}; });
    return encode_png(image).value_or("");
}

}  // namespace

Material MaterialImporter::convert(const aiMaterial& source) {
    Material material{.name = source.GetName().C_Str()};
    if (aiColor4D color; source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS ||
                         source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS) {
        material.base_color = {color.r, color.g, color.b, color.a};
    }
    if (aiColor3D color; source.Get(AI_MATKEY_COLOR_EMISSIVE, color) == AI_SUCCESS) {
        float intensity = 1;
        source.Get(AI_MATKEY_EMISSIVE_INTENSITY, intensity);
        material.emissive = Vec3{color.r, color.g, color.b} * intensity;
    }
    source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
    source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
    int two_sided = 0;
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    material.double_sided = two_sided != 0;

    const bool has_color_map = take_map(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}, base_color,
                                        material.base_color_map);
    const bool glows = take_map(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}, emissive,
                                material.emissive_map);
    take_map(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}, normal, material.normal_map);
    take_map(source, {aiTextureType_LIGHTMAP, aiTextureType_AMBIENT_OCCLUSION}, occlusion,
             material.occlusion_map);
    if (file_->format() == ModelFormat::gltf) {
        take_gltf_finish(source, material);
    } else {
        // Here a map takes the place of its colour, where in glTF it multiplies it.
        material.base_color = has_color_map ? Vec4{1} : material.base_color;
        material.emissive = glows ? Vec3{1} : material.emissive;
        take_other_finish(source, material);
    }
    return material;
}

void MaterialImporter::take_gltf_finish(const aiMaterial& source, Material& material) {
    take_map(source, {aiTextureType_METALNESS}, metallic_roughness, material.metallic_roughness_map);
    source.Get(AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), material.normal_scale);
    source.Get(AI_MATKEY_GLTF_TEXTURE_STRENGTH(aiTextureType_LIGHTMAP, 0), material.occlusion_strength);
    source.Get(AI_MATKEY_GLTF_ALPHACUTOFF, material.alpha_cutoff);
    aiString mode;
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    material.alpha_mode = mode == aiString{"MASK"}    ? AlphaMode::mask
                          : mode == aiString{"BLEND"} ? AlphaMode::blend
                                                      : AlphaMode::opaque;
    int shading = 0;
    source.Get(AI_MATKEY_SHADING_MODEL, shading);
    material.unlit = shading == aiShadingMode_Unlit;
}

void MaterialImporter::take_other_finish(const aiMaterial& source, Material& material) {
    TextureMap& shared = material.metallic_roughness_map;
    if (take_map(source, {aiTextureType_METALNESS}, std::to_underlying(SeparateMap::metalness), shared)) {
        material.metallic = 1;
    }
    if (take_map(source, {aiTextureType_DIFFUSE_ROUGHNESS}, std::to_underlying(SeparateMap::roughness),
                 shared)) {
        material.roughness = 1;
    } else if (float shine = 0, given = 0; source.Get(AI_MATKEY_ROUGHNESS_FACTOR, given) != AI_SUCCESS &&
                                           source.Get(AI_MATKEY_SHININESS, shine) == AI_SUCCESS &&
                                           shine > 0) {
        material.roughness = std::pow(2 / (shine + 2), 0.25F);  // where Blinn's highlight is as wide as GGX's
    }
    source.Get(AI_MATKEY_OPACITY, material.base_color.a);
    material.base_color.a = saturated(material.base_color.a);
    material.alpha_mode = material.base_color.a < 1                           ? AlphaMode::blend
                          : source.GetTextureCount(aiTextureType_OPACITY) > 0 ? AlphaMode::mask
                                                                              : AlphaMode::opaque;
}

bool MaterialImporter::take_map(const aiMaterial& source, std::initializer_list<aiTextureType> types,
                                std::uint32_t slot, TextureMap& map) {
    aiString name;
    unsigned channel = 0;
    std::array modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    const auto* const type = std::ranges::find_if(types, [&](aiTextureType each) {
        return source.GetTexture(each, 0, &name, nullptr, &channel, nullptr, nullptr, modes.data()) ==
               AI_SUCCESS;
    });
    if (type == types.end() || name.length == 0) {
        return false;
    }
    constexpr int gltf_nearest = 9728;
    int filter = 0;
    source.Get(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(*type, 0), filter);
    map.sampling = {.across = wrap_of(modes[0]),
                    .down = wrap_of(modes[1]),
                    .filter = filter == gltf_nearest ? TextureFilter::nearest : TextureFilter::linear};
    map.second_uv = channel == 1;
    if (aiUVTransform stated; source.Get(AI_MATKEY_UVTRANSFORM(*type, 0), stated) == AI_SUCCESS) {
        map.transform =
            file_->format() == ModelFormat::gltf ? gltf_transform(stated) : upward_transform(stated);
    }
    imported_->uses.push_back({.part = static_cast<std::uint32_t>(imported_->model.parts.size()),
                               .map = slot,
                               .texture = texture_index(name)});
    return true;
}

std::uint32_t MaterialImporter::texture_index(const aiString& name) {
    const auto [entry, is_new] = textures_.try_emplace(name.C_Str(), textures_.size());
    if (is_new) {
        const aiTexture* embedded = file_->scene().GetEmbeddedTexture(name.C_Str());
        imported_->textures.push_back(embedded != nullptr
                                          ? TextureSource{.bytes = embedded_bytes(*embedded)}
                                          : TextureSource{.file = file_->locate_texture(name.C_Str())});
    }
    return entry->second;
}

void MaterialImporter::locate_all_textures(AssimpFile& file, const aiMaterial& source) {
    for (int number = aiTextureType_DIFFUSE; number <= AI_TEXTURE_TYPE_MAX; ++number) {
        const auto type = static_cast<aiTextureType>(number);
        for (unsigned index = 0; index < source.GetTextureCount(type); ++index) {
            if (aiString name; source.GetTexture(type, index, &name) == AI_SUCCESS && name.length > 0 &&
                               file.scene().GetEmbeddedTexture(name.C_Str()) == nullptr) {
                std::ignore = file.locate_texture(name.C_Str());
            }
        }
    }
}

}  // namespace tenon
