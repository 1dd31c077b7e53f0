#include "importer/from_assimp/materials.hpp"

#include "assets/color.hpp"
#include "assets/image.hpp"

namespace tenon {
namespace {

TextureWrap wrap_of(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Wrap     ? TextureWrap::repeat
           : mode == aiTextureMapMode_Mirror ? TextureWrap::mirror
                                             : TextureWrap::clamp;
}

/// Converts a UV transform from OBJ or FBX, where V points up, to Tenon's UVs, where V points down.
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
    if (texture.mHeight == 0) {  // The data is a whole image file, and mWidth is its size in bytes.
        return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    }
    Image image{static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight)};
    std::ranges::transform(std::span{texture.pcData, image.pixels.size()}, image.pixels.begin(),
                           [](const aiTexel& texel) { return Pixel{texel.r, texel.g, texel.b, texel.a}; });
    return encode_png(image).value_or("");
}

}  // namespace

MaterialConverter::MaterialConverter(const aiScene& scene, ModelSources& sources, ImportedModel& model)
    : scene_(&scene), sources_(&sources), model_(&model) {
    for (const aiMaterial* material : std::span{scene.mMaterials, scene.mNumMaterials}) {
        for (int number = aiTextureType_DIFFUSE; number <= AI_TEXTURE_TYPE_MAX; ++number) {
            const auto type = static_cast<aiTextureType>(number);
            for (unsigned index = 0; index < material->GetTextureCount(type); ++index) {
                if (aiString name; material->GetTexture(type, index, &name) == AI_SUCCESS &&
                                   name.length > 0 && scene.GetEmbeddedTexture(name.C_Str()) == nullptr) {
                    sources.use_texture(name.C_Str());
                }
            }
        }
    }
}

std::size_t MaterialConverter::use(unsigned index) {
    const auto [entry, is_new] = materials_.try_emplace(index, model_->materials.size());
    if (is_new) {
        model_->materials.push_back(convert(*scene_->mMaterials[index]));
    }
    return entry->second;
}

ImportedMaterial MaterialConverter::convert(const aiMaterial& source) {
    ImportedMaterial imported{.material = {.name = source.GetName().C_Str()}};
    Material& material = imported.material;
    if (aiColor4D color; source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS ||
                         source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS) {
        material.base_color = {color.r, color.g, color.b, color.a};
    }
    if (aiColor3D color; source.Get(AI_MATKEY_COLOR_EMISSIVE, color) == AI_SUCCESS) {
        float intensity = 1;
        source.Get(AI_MATKEY_EMISSIVE_INTENSITY, intensity);
        material.emissive = Vec3{color.r, color.g, color.b} * intensity;
    }
    int two_sided = 0;
    source.Get(AI_MATKEY_TWOSIDED, two_sided);
    material.double_sided = two_sided != 0;

    // In these formats a map replaces its colour, whereas in glTF it multiplies the colour.
    if (take_map(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}, MapSlot::base_color,
                 material.base_color_map, imported.uses)) {
        material.base_color = Vec4{1};
    }
    if (take_map(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}, MapSlot::emissive,
                 material.emissive_map, imported.uses)) {
        material.emissive = Vec3{1};
    }
    take_map(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}, MapSlot::normal,
             material.normal_map, imported.uses);
    take_map(source, {aiTextureType_LIGHTMAP, aiTextureType_AMBIENT_OCCLUSION}, MapSlot::occlusion,
             material.occlusion_map, imported.uses);
    take_metallic_roughness(source, imported);
    take_opacity(source, imported);
    return imported;
}

void MaterialConverter::take_metallic_roughness(const aiMaterial& source, ImportedMaterial& imported) {
    Material& material = imported.material;
    source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
    const bool has_roughness = source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness) == AI_SUCCESS;
    TextureMap& shared = material.metallic_roughness_map;
    if (take_map(source, {aiTextureType_METALNESS}, MapSlot::metalness, shared, imported.uses)) {
        material.metallic = 1;
    }
    if (take_map(source, {aiTextureType_DIFFUSE_ROUGHNESS}, MapSlot::roughness, shared, imported.uses)) {
        material.roughness = 1;
    } else if (float shine = 0;
               !has_roughness && source.Get(AI_MATKEY_SHININESS, shine) == AI_SUCCESS && shine > 0) {
        // At this roughness, the GGX highlight is as wide as the Blinn highlight.
        material.roughness = std::pow(2 / (shine + 2), 0.25F);
    }
    const auto has = [&](aiTextureType type) { return source.GetTextureCount(type) > 0; };
    if (has(aiTextureType_HEIGHT) || has(aiTextureType_DISPLACEMENT) || has(aiTextureType_SPECULAR) ||
        has(aiTextureType_SHININESS)) {
        model_->warn(
            "its bump, displacement, specular and glossiness maps are not drawn; use normal, roughness "
            "and metalness maps, preferably in glTF");
    }
}

void MaterialConverter::take_opacity(const aiMaterial& source, ImportedMaterial& imported) {
    Material& material = imported.material;
    source.Get(AI_MATKEY_OPACITY, material.base_color.a);
    material.base_color.a = saturated(material.base_color.a);
    const bool has_color_map = std::ranges::contains(imported.uses, MapSlot::base_color, &TextureUse::slot);
    TextureMap unused;
    const bool has_map = take_map(source, {aiTextureType_OPACITY}, MapSlot::opacity,
                                  has_color_map ? unused : material.base_color_map, imported.uses);
    if (has_map && has_color_map && imported.uses.back().texture == imported.uses.front().texture) {
        imported.uses.pop_back();  // The colour map's own alpha is the opacity.
    }
    material.alpha_mode = material.base_color.a < 1 ? AlphaMode::blend
                          : has_map                 ? AlphaMode::mask
                                                    : AlphaMode::opaque;
}

bool MaterialConverter::take_map(const aiMaterial& source, std::initializer_list<aiTextureType> types,
                                 MapSlot slot, TextureMap& map, std::vector<TextureUse>& uses) {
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
    map.sampling = {.across = wrap_of(modes[0]), .down = wrap_of(modes[1])};
    map.second_uv = channel == 1;
    if (aiUVTransform stated; source.Get(AI_MATKEY_UVTRANSFORM(*type, 0), stated) == AI_SUCCESS) {
        map.transform = upward_transform(stated);
    }
    uses.push_back({.slot = slot, .texture = texture_index(name)});
    return true;
}

std::size_t MaterialConverter::texture_index(const aiString& name) {
    const auto [entry, is_new] = textures_.try_emplace(name.C_Str(), textures_.size());
    if (is_new) {
        const aiTexture* embedded = scene_->GetEmbeddedTexture(name.C_Str());
        model_->textures.push_back(embedded != nullptr
                                       ? TextureSource{.bytes = embedded_bytes(*embedded)}
                                       : TextureSource{.file = sources_->use_texture(name.C_Str())});
    }
    return entry->second;
}

}  // namespace tenon
