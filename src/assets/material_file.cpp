#include "assets/material_file.hpp"

#include "assets/color.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/shape.hpp"

#include <tenon/data_asset.hpp>
#include <tenon/shader.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

glm::mat3x2 first_map_transform(const Material& material) {
    const auto* const first =
        std::ranges::find_if(material_maps, [&](auto map) { return (material.*map).image != nullptr; });
    return first != material_maps.end() ? (material.**first).transform : glm::mat3x2{1};
}

}  // namespace

void MaterialValues::describe(Description<MaterialValues>& description) {
    using Self = MaterialValues;
    description.icon("circle-half-stroke");
    description.attribute(&Self::shader)
        .tooltip("A .shader file, which can change whatever the values below give. Leave it empty for the "
                 "standard shader alone.");
    description.attribute(&Self::base_color).heading("Surface").tooltip("Multiplies the map below.");
    description.attribute(&Self::metallic).range(0, 1).tooltip("1 for bare metal, and 0 for non-metals.");
    description.attribute(&Self::roughness).range(0, 1).tooltip("0 is a mirror, and 1 is matt.");
    description.attribute(&Self::metallic_roughness_map)
        .label("Metal, Rough Map")
        .tooltip("The blue channel multiplies Metallic, and the green channel multiplies Roughness. Set both "
                 "to 1 to use the map unchanged.");
    description.attribute(&Self::normal_map)
        .tooltip("A normal map whose green channel points up, as in glTF and OpenGL.");
    description.attribute(&Self::normal_scale).range(0, 4);
    description.attribute(&Self::occlusion_map)
        .tooltip("Reduces the ambient light from the sky where the red channel is dark.");
    description.attribute(&Self::occlusion_strength).range(0, 1);
    description.attribute(&Self::emissive)
        .heading("Glow")
        .tooltip("Multiplies the map below. Black gives no light.");
    description.attribute(&Self::emissive_intensity)
        .at_least(0)
        .tooltip("Values above 1 start to cause bloom.");
    description.attribute(&Self::tiling)
        .heading("All Maps")
        .tooltip("How many times the maps repeat, horizontally and vertically.");
    description.attribute(&Self::alpha_mode)
        .heading("Drawing")
        .tooltip("Opaque ignores alpha, Mask cuts holes where alpha is low, Blend is transparent, and Add "
                 "brightens what is behind.");
    description.attribute(&Self::alpha_cutoff).range(0, 1).shown_if("alpha_mode", {"mask"});
    description.attribute(&Self::unlit).tooltip("Shows the base colour without lighting.");
}

TENON_DETAIL_REGISTER(add_data_type(detail::data_type<MaterialValues>(__FILE__, __LINE__,
                                                                      AssetCategory::material)));

bool fits_material_file(const Material& material) {
    const glm::mat3x2 transform = first_map_transform(material);
    return transform[0].y == 0 && transform[1].x == 0 && std::ranges::all_of(material_maps, [&](auto member) {
               const TextureMap& map = material.*member;
               return !map.image || (map.transform == transform && !map.second_uv &&
                                     map.sampling.across == map.sampling.down);
           });
}

Value encode_material(const Material& material, std::span<const AssetRef, 5> maps) {
    const auto rounded = [](float number) { return (std::round(number * 1e4F) / 1e4F) + 0.0F; };
    const auto number = [&](float value, float usual) {
        return value == usual ? Value{} : Value::number(rounded(value));
    };
    const auto color = [&](const Vec4& linear, const Vec4& usual) {
        const Color srgb = to_color(linear);
        return linear == usual
                   ? Value{}
                   : encode(Color{rounded(srgb.r), rounded(srgb.g), rounded(srgb.b), rounded(srgb.a)});
    };
    const auto pair = [](const Vec2& value, const Vec2& usual) {
        return value == usual ? Value{} : encode_floats({&value.x, 2});
    };
    const auto flag = [](bool value) { return value ? Value::boolean(true) : Value{}; };
    const MaterialValues usual;
    const glm::mat3x2 transform = first_map_transform(material);
    const float glow = std::max({material.emissive.r, material.emissive.g, material.emissive.b, 1.0F});
    Value values = make_object({
        {"base_color", color(material.base_color, Vec4{1})},
        {"metallic", number(material.metallic, usual.metallic)},
        {"roughness", number(material.roughness, usual.roughness)},
        {"normal_scale", number(material.normal_scale, usual.normal_scale)},
        {"occlusion_strength", number(material.occlusion_strength, usual.occlusion_strength)},
        {"emissive", color({material.emissive / glow, 1}, {0, 0, 0, 1})},
        {"emissive_intensity", number(glow, usual.emissive_intensity)},
        {"tiling", pair({transform[0].x, transform[1].y}, usual.tiling)},
        {"offset", pair(transform[2], usual.offset)},
        {"alpha_mode", material.alpha_mode == AlphaMode::opaque
                           ? Value{}
                           : Value::string(material.alpha_mode == AlphaMode::mask ? "mask" : "blend")},
        {"alpha_cutoff", number(material.alpha_cutoff, usual.alpha_cutoff)},
        {"double_sided", flag(material.double_sided)},
        {"unlit", flag(material.unlit)},
    });
    for (const auto& [name, map] : std::views::zip(material_map_names, maps)) {
        values = with_member(values, concat(name, "_map"), map ? encode(map) : Value{});
    }
    return values;
}

Material make_material(const MaterialValues& given, const TextureSupply& texture) {
    const auto map = [&](const AssetRef& reference) {
        TextureMap made{.image = reference ? texture(reference) : nullptr,
                        .transform = {given.tiling.x, 0, 0, given.tiling.y, given.offset.x, given.offset.y}};
        made.sampling = made.image ? made.image->sampling : Sampling{};
        return made;
    };
    Material material{.base_color = to_linear(given.base_color),
                      .metallic = given.metallic,
                      .roughness = given.roughness,
                      .normal_scale = given.normal_scale,
                      .occlusion_strength = given.occlusion_strength,
                      .emissive = Vec3{to_linear(given.emissive)} * given.emissive_intensity,
                      .alpha_mode = given.alpha_mode,
                      .alpha_cutoff = given.alpha_cutoff,
                      .double_sided = given.double_sided,
                      .unlit = given.unlit,
                      .base_color_map = map(given.base_color_map),
                      .metallic_roughness_map = map(given.metallic_roughness_map),
                      .normal_map = map(given.normal_map),
                      .occlusion_map = map(given.occlusion_map),
                      .emissive_map = map(given.emissive_map)};
    for (const auto& [name, value] : given.parameters) {
        if (value.type != ShaderValue::Type::texture) {
            material.parameters.emplace(name, value);
        } else if (value.texture) {
            material.textures.emplace(name, texture(value.texture));
        }
    }
    return material;
}

Diagnostic unused_parameter_warning(const std::filesystem::path& material, const std::string& name,
                                    std::string_view problem) {
    return {.severity = Severity::warning,
            .message = concat("a parameter is kept but not used, because ", problem),
            .file = material,
            .line = line_of(material, {"material", "parameters", name})};
}

const Shader& standard_parameters() {
    static const Shader shader{.uniforms = {{.name = "base_color", .initial = Color{}, .is_color = true},
                                            {.name = "metallic"},
                                            {.name = "roughness"},
                                            {.name = "emissive", .initial = Color{}, .is_color = true}}};
    return shader;
}

std::string parameter_problem(const Shader& shader, std::string_view name, const ShaderValue& value) {
    const ShaderUniform* uniform = shader.uniform(name);
    if (uniform == nullptr) {
        const std::vector<std::string_view> names{
            std::from_range, std::views::transform(shader.uniforms, &ShaderUniform::name)};
        return concat("the shader has no uniform ", quote(name), did_you_mean(name, names));
    }
    return uniform->accepts(value) ? ""
                                   : concat("the uniform ", quote(name), " is of type ", uniform->type_name(),
                                            ", so it cannot be ", to_json_line(encode_shader_value(value)));
}

}  // namespace tenon
