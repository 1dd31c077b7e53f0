#include "render/gl/material_binder.hpp"

#include "assets/color.hpp"

namespace tenon::gl {
namespace {

void bind_image(std::size_t unit, const std::shared_ptr<const Image>& image, bool is_color,
                const Sampling& sampling, RenderTextures& textures) {
    bind(static_cast<Unit>(unit), textures.texture(image, is_color));
    glBindSampler(static_cast<GLuint>(unit), textures.sampler(sampling));
}

/// Unlike to_linear(), this keeps colours that are brighter than white.
Vec4 linear_color(const Vec4& color) {
    const auto decoded = [](float channel) {
        return channel <= 1 ? to_linear({.r = channel}).r : std::pow((channel + 0.055F) / 1.055F, 2.4F);
    };
    return {decoded(color.r), decoded(color.g), decoded(color.b), color.a};
}

Vec4 numbers_for(const ShaderUniform& uniform, std::initializer_list<const ShaderParameters*> sources) {
    const ShaderValue* value = &uniform.initial;
    for (const ShaderParameters* parameters : sources) {
        const auto found = parameters->find(uniform.name);
        value = found != parameters->end() && uniform.accepts(found->second) ? &found->second : value;
    }
    return uniform.is_color ? linear_color(value->numbers) : value->numbers;
}

std::shared_ptr<const Image> image_for(const ShaderUniform& uniform,
                                       std::initializer_list<const decltype(Material::textures)*> sources) {
    static const std::array fallbacks{
        std::make_shared<const Image>(1, 1, Pixel{.r = 255, .g = 255, .b = 255}),
        std::make_shared<const Image>(1, 1, Pixel{}),
        std::make_shared<const Image>(1, 1, Pixel{.r = 128, .g = 128, .b = 255})};
    std::shared_ptr<const Image> image = fallbacks.at(std::to_underlying(uniform.fallback));
    for (const auto* textures : sources) {
        const auto found = textures->find(uniform.name);
        image = found != textures->end() && found->second ? found->second : image;
    }
    return image;
}

}  // namespace

void bind_standard_values(const Program& program, const Batch& batch, unsigned features,
                          RenderTextures& textures) {
    const Material& material = batch.material();
    const MaterialState& state = batch.state();
    program.set("material_color", material.base_color);
    program.set("material_factors",
                Vec4{material.metallic, material.roughness,
                     material.normal_map.image ? material.normal_scale : 0, material.occlusion_strength});
    program.set("material_emissive", material.emissive);
    program.set("coverage", Vec2{material.alpha_mode == AlphaMode::mask ? material.alpha_cutoff : -1e30F,
                                 state.blend != BlendMode::opaque ? 1 : 0});
    program.set("unlit", material.unlit ? 1 : 0);

    const std::size_t used = (features & feature::detailed) != 0   ? material_maps.size()
                             : (features & feature::textured) != 0 ? 1
                                                                   : 0;
    std::array<Vec4, 2 * material_maps.size()> rows{};
    // Bind the maps in reverse order, because uploading a texture changes the binding of the first unit.
    for (std::size_t index = used; index-- > 0;) {
        const TextureMap& map = material.*material_maps.at(index);
        const std::shared_ptr<const Image>& replacement = batch.group->key.texture;
        const bool is_replaced = index == 0 && replacement;
        Sampling sampling = is_replaced ? replacement->sampling : map.sampling;
        if (is_replaced && batch.quads != nullptr && map.transform == glm::mat3x2{1}) {
            sampling.across = sampling.down =
                TextureWrap::clamp;  // Otherwise one edge bleeds into the other.
        }
        bind_image(index, is_replaced ? replacement : map.image,
                   index == 0 || material_maps.at(index) == &Material::emissive_map, sampling, textures);

        const glm::mat2x3 transposed = glm::transpose(map.transform);
        rows.at(2 * index) = {transposed[0], map.second_uv ? 1 : 0};
        rows.at((2 * index) + 1) = {transposed[1], 0};
    }
    if (used > 0) {
        program.set("map_rows", rows);
    }
}

void bind_shader_values(const Program& program, const Material& material, const ShaderParameters& parameters,
                        const decltype(Material::textures)& images, RenderTextures& textures) {
    std::vector<Vec4> numbers;
    std::size_t unit = std::to_underlying(Unit::first_of_shader);
    for (const ShaderUniform& uniform : material.shader->uniforms) {
        if (uniform.initial.type == ShaderValue::Type::texture) {
            const std::shared_ptr<const Image> image = image_for(uniform, {&material.textures, &images});
            bind_image(unit++, image, uniform.is_color, image->sampling, textures);
        } else {
            numbers.push_back(numbers_for(uniform, {&material.parameters, &parameters}));
        }
    }
    if (!numbers.empty()) {
        program.set("material_parameters", numbers);
    }
}

}  // namespace tenon::gl
