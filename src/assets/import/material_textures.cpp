#include "assets/import/material_textures.hpp"

#include "assets/color.hpp"

namespace tenon {
namespace {

constexpr Pixel white_pixel{.r = 255, .g = 255, .b = 255};

/// Returns the pixel of `image` at the same relative position as (x, y) in `like`, or white if `image` is
/// null.
Pixel pixel_like(const Image* image, const Image& like, int x, int y) {
    return image != nullptr ? image->at(x * image->width / like.width, y * image->height / like.height)
                            : white_pixel;
}

/// Returns a white image with the larger width and the larger height of the two images.
Image canvas_for(const Image* one, const Image* other) {
    const auto side = [&](int Image::* length) {
        return std::max(one != nullptr ? one->*length : 1, other != nullptr ? other->*length : 1);
    };
    return Image{side(&Image::width), side(&Image::height), white_pixel};
}

/// Replaces one channel of the map with a channel of `source`.
void pack_channel(TextureMap& map, std::uint8_t Pixel::* channel, const Image& source,
                  std::uint8_t Pixel::* source_channel) {
    Image packed = canvas_for(map.image.get(), &source);
    for (int y = 0; y < packed.height; ++y) {
        for (int x = 0; x < packed.width; ++x) {
            const std::uint8_t level = pixel_like(&source, packed, x, y).*source_channel;
            const bool is_encoded = source.was_linear && source_channel != &Pixel::a;
            packed.at(x, y) = pixel_like(map.image.get(), packed, x, y);
            packed.at(x, y).*channel = is_encoded ? to_byte(linear_levels()[level]) : level;
        }
    }
    map.image = std::make_shared<const Image>(std::move(packed));
}

struct MetallicColor {
    Vec3 base_color;
    float metallic;
};

/// Solves for the metalness that reflects as much light, diffusely and specularly, as the two colours do.
MetallicColor from_specular(const Vec3& diffuse, const Vec3& specular) {
    constexpr float dielectric = 0.04F;  // The reflectance of a non-metal at normal incidence.
    constexpr float tiny = 1e-4F;
    const auto brightness = [](const Vec3& color) {
        return std::sqrt(glm::dot(color * color, {0.299F, 0.587F, 0.114F}));
    };
    const Vec3 scattered = diffuse * (1 - std::max({specular.r, specular.g, specular.b})) / (1 - dielectric);
    const float b = brightness(scattered) + brightness(specular) - (2 * dielectric);
    const float c = dielectric - brightness(specular);
    const float metallic =
        c >= 0 ? 0 : saturated((std::sqrt((b * b) - (4 * dielectric * c)) - b) / (2 * dielectric));
    const Vec3 as_dielectric = scattered / std::max(1 - metallic, tiny);
    const Vec3 as_metal = (specular - (dielectric * (1 - metallic))) / std::max(metallic, tiny);
    return {glm::clamp(glm::mix(as_dielectric, as_metal, metallic * metallic), 0.0F, 1.0F), metallic};
}

void convert_specular(Material& material, const Vec4& factors, const Image* specular_map) {
    const Image* diffuse_map = material.base_color_map.image.get();
    if (diffuse_map == nullptr && specular_map == nullptr) {
        const auto [base_color, metallic] = from_specular(material.base_color, factors);
        material.base_color = {base_color, material.base_color.a};
        material.metallic = metallic;
        material.roughness = 1 - factors.a;
        return;
    }
    const auto linear = [&levels = linear_levels()](const Pixel& pixel) {
        return Vec3{levels[pixel.r], levels[pixel.g], levels[pixel.b]};
    };
    Image colors = canvas_for(diffuse_map, specular_map);
    Image metal_rough = colors;
    for (int y = 0; y < colors.height; ++y) {
        for (int x = 0; x < colors.width; ++x) {
            const Pixel diffuse = pixel_like(diffuse_map, colors, x, y);
            const Pixel specular = pixel_like(specular_map, colors, x, y);
            const auto [color, metallic] =
                from_specular(linear(diffuse) * Vec3{material.base_color}, linear(specular) * Vec3{factors});
            colors.at(x, y) = {to_byte(to_srgb(color.r)), to_byte(to_srgb(color.g)),
                               to_byte(to_srgb(color.b)), diffuse.a};
            metal_rough.at(x, y).g = to_byte(1 - (factors.a * static_cast<float>(specular.a) / 255));
            metal_rough.at(x, y).b = to_byte(metallic);
        }
    }
    material.base_color_map =
        diffuse_map != nullptr ? material.base_color_map : material.metallic_roughness_map;
    material.metallic_roughness_map = material.base_color_map;
    material.base_color_map.image = std::make_shared<const Image>(std::move(colors));
    material.metallic_roughness_map.image = std::make_shared<const Image>(std::move(metal_rough));
    material.base_color = {1, 1, 1, material.base_color.a};
    material.metallic = material.roughness = 1;
}

void put_texture(Material& material, MapSlot slot, const std::shared_ptr<const Image>& image) {
    if (slot == MapSlot::roughness || slot == MapSlot::metalness) {
        pack_channel(material.metallic_roughness_map, slot == MapSlot::roughness ? &Pixel::g : &Pixel::b,
                     *image, &Pixel::g);
    } else if (slot == MapSlot::opacity) {
        const bool has_alpha =
            std::ranges::any_of(image->pixels, [](const Pixel& pixel) { return pixel.a < 255; });
        pack_channel(material.base_color_map, &Pixel::a, *image, has_alpha ? &Pixel::a : &Pixel::g);
    } else {
        TextureMap& map = material.*material_maps.at(std::to_underlying(slot));
        map.image = image;
        if (image->sampling != Sampling{}) {  // The texture's import settings override the model's sampler.
            map.sampling = image->sampling;
        }
    }
}

}  // namespace

void load_material_textures(ImportedModel& model, std::span<const std::shared_ptr<const Image>> images) {
    for (ImportedMaterial& imported : model.materials) {
        const Image* specular_map = nullptr;
        for (const auto& [slot, texture] : imported.uses) {
            if (slot == MapSlot::specular_glossiness) {
                specular_map = images[texture].get();
            } else {
                put_texture(imported.material, slot, images[texture]);
            }
        }
        if (imported.is_specular) {
            convert_specular(imported.material, imported.specular_glossiness, specular_map);
        }
    }
}

}  // namespace tenon
