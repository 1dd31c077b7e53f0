#include "assets/gltf/materials.hpp"

#include <tenon/text.hpp>

namespace tenon::gltf {
namespace {

Sampling sampling_of(const Field& sampler) {
    constexpr std::size_t nearest = 9728;
    constexpr std::size_t clamp_to_edge = 33071;
    constexpr std::size_t mirrored_repeat = 33648;
    const auto wrap = [](std::size_t mode) {
        return mode == clamp_to_edge     ? TextureWrap::clamp
               : mode == mirrored_repeat ? TextureWrap::mirror
                                         : TextureWrap::repeat;
    };
    return {.across = wrap(sampler["wrapS"].whole(0)),
            .down = wrap(sampler["wrapT"].whole(0)),
            .filter =
                sampler["magFilter"].whole(0) == nearest ? TextureFilter::nearest : TextureFilter::linear};
}

glm::mat3x2 uv_transform_of(const Field& transform) {
    const Vec2 scale = transform["scale"].numbers(Vec2{1});
    const float cosine = std::cos(transform["rotation"].number(0));
    const float sine = std::sin(transform["rotation"].number(0));
    return {Vec2{cosine, -sine} * scale.x, Vec2{sine, cosine} * scale.y,
            transform["offset"].numbers(Vec2{0})};
}

AlphaMode alpha_mode_of(const Field& mode) {
    const std::string_view name = mode.text("OPAQUE");
    return name == "MASK" ? AlphaMode::mask : name == "BLEND" ? AlphaMode::blend : AlphaMode::opaque;
}

}  // namespace

MaterialUse MaterialReader::use(const Field& index) {
    const std::optional<std::size_t> key = index ? std::optional{index.whole()} : std::nullopt;
    const auto known = materials_.find(key);
    return known != materials_.end()
               ? known->second
               : materials_[key] = read(index ? index.in((*file_)["materials"]) : index);
}

MaterialUse MaterialReader::read(const Field& material) {
    const float strength =
        material.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1);
    Draft draft;
    draft.imported.material = {.name = std::string{material["name"].text("")},
                               .normal_scale = material["normalTexture"]["scale"].number(1),
                               .occlusion_strength = material["occlusionTexture"]["strength"].number(1),
                               .emissive = material["emissiveFactor"].numbers(Vec3{0}) * strength,
                               .alpha_mode = alpha_mode_of(material["alphaMode"]),
                               .alpha_cutoff = material["alphaCutoff"].number(0.5F),
                               .double_sided = material["doubleSided"].flag(),
                               .unlit = bool{material.extension("KHR_materials_unlit")}};
    read_surface(material, draft);
    read_map(material["normalTexture"], MapSlot::normal, draft);
    read_map(material["occlusionTexture"], MapSlot::occlusion, draft);
    read_map(material["emissiveTexture"], MapSlot::emissive, draft);
    const MaterialUse use{.index = model_->materials.size(), .uv_sets = assign_uv_sets(draft)};
    model_->materials.push_back(std::move(draft.imported));
    return use;
}

void MaterialReader::read_surface(const Field& material, Draft& draft) {
    ImportedMaterial& imported = draft.imported;
    if (const Field specular = material.extension("KHR_materials_pbrSpecularGlossiness");
        specular && !imported.material.unlit) {
        imported.is_specular = true;
        imported.material.base_color = specular["diffuseFactor"].numbers(Vec4{1});
        imported.specular_glossiness = {specular["specularFactor"].numbers(Vec3{1}),
                                        specular["glossinessFactor"].number(1)};
        read_map(specular["diffuseTexture"], MapSlot::base_color, draft);
        read_map(specular["specularGlossinessTexture"], MapSlot::specular_glossiness, draft);
        return;
    }
    const Field metallic = material["pbrMetallicRoughness"];
    imported.material.base_color = metallic["baseColorFactor"].numbers(Vec4{1});
    imported.material.metallic = metallic["metallicFactor"].number(1);
    imported.material.roughness = metallic["roughnessFactor"].number(1);
    read_map(metallic["baseColorTexture"], MapSlot::base_color, draft);
    read_map(metallic["metallicRoughnessTexture"], MapSlot::metallic_roughness, draft);
}

void MaterialReader::read_map(const Field& info, MapSlot slot, Draft& draft) {
    if (!info) {
        return;
    }
    Material& material = draft.imported.material;
    const Field texture = info["index"].in((*file_)["textures"]);
    const Field webp = texture.extension("EXT_texture_webp")["source"];
    const Field image = webp ? webp : texture["source"];
    if (!image) {
        model_->warn(
            concat("the material ", quote(material.name),
                   " has a texture with no image that Tenon reads, and is drawn without it; export its "
                   "textures as PNG, JPEG or WebP"));
        return;
    }
    TextureMap& map = slot == MapSlot::specular_glossiness
                          ? material.metallic_roughness_map
                          : material.*material_maps.at(std::to_underlying(slot));
    const Field sampler = texture["sampler"];
    const Field transform = info.extension("KHR_texture_transform");
    map.sampling = sampling_of(sampler ? sampler.in((*file_)["samplers"]) : sampler);
    map.transform = uv_transform_of(transform);
    draft.uv_sets.emplace_back(&map, transform["texCoord"].whole(info["texCoord"].whole(0)));
    draft.imported.uses.push_back({.slot = slot, .texture = texture_of_image(image)});
}

std::array<std::size_t, 2> MaterialReader::assign_uv_sets(const Draft& draft) {
    std::vector<std::size_t> used{std::from_range, std::views::values(draft.uv_sets)};
    std::ranges::sort(used);
    used.erase(std::ranges::unique(used).begin(), used.end());
    const std::array<std::size_t, 2> sets = used.empty() || used.back() < 2 ? std::array{0UZ, 1UZ}
                                            : used.size() == 1              ? std::array{used[0], used[0]}
                                                                            : std::array{used[0], used[1]};
    for (const auto& [map, set] : draft.uv_sets) {
        map->second_uv = set != sets[0] && set == sets[1];
    }
    if (used.size() > sets.size()) {
        model_->warn(
            concat("the material ", quote(draft.imported.material.name),
                   " uses more than two UV sets, so some of its textures are misplaced; use two at most"));
    }
    return sets;
}

std::size_t MaterialReader::texture_of_image(const Field& index) {
    const Field image = index.in((*file_)["images"]);
    const auto [entry, is_new] = textures_.try_emplace(index.whole(), model_->textures.size());
    if (is_new) {
        std::optional<std::string> bytes = image["bufferView"] ? std::string{file_->view(image["bufferView"])}
                                                               : File::embedded_data(image["uri"]);
        file_->spend(bytes ? bytes->size() : 0);
        model_->textures.push_back(
            bytes ? TextureSource{.bytes = *std::move(bytes)}
                  : TextureSource{.file = file_->sources().use_texture(std::string{image["uri"].text()})});
    }
    return entry->second;
}

}  // namespace tenon::gltf
