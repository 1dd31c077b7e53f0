#include "looks.hpp"

#include <tenon/content.hpp>
#include <tenon/shader.hpp>

#include <cmath>

namespace tenon::effects {
namespace {

constexpr std::string_view on_top_shader = R"(
#pragma depth_test off
#pragma order 1000

void surface(inout Surface s) {}
)";

/// The back faces of a box are drawn, and each pixel is moved to the opaque surface that it covers.
constexpr std::string_view decal_shader = R"(
#pragma blend alpha
#pragma cull front
#pragma depth_test off
#pragma order -100

uniform sampler2D image;  // color
uniform float glow;
uniform float least_facing;

void surface(inout Surface s) {
    s.position = scene_position(s.screen_uv);
    vec3 normal = normalize(cross(dFdx(s.position), dFdy(s.position)));
    s.normal = s.geometry_normal = dot(normal, s.to_eye) < 0.0 ? -normal : normal;

    mat4 box = object_matrix();
    vec3 inside = (inverse(box) * vec4(s.position, 1.0)).xyz;
    s.base_color = texture(image, clamp(inside.xz + 0.5, 0.5 / vec2(textureSize(image, 0)), 1.0 - 0.5 / vec2(textureSize(image, 0))));
    s.base_color.a *= smoothstep(least_facing, min(least_facing + 0.15, 1.0005), dot(s.normal, normalize(box[1].xyz)) + 0.001);
    s.base_color.a *= 1.0 - smoothstep(0.4, 0.5, abs(inside.y));
    s.emissive = s.base_color.rgb * s.tint.rgb * glow;
    if (any(greaterThan(abs(inside), vec3(0.5)))) {
        discard;
    }
}
)";

std::shared_ptr<const Material> material_with_shader(std::string_view text, std::string_view name,
                                                     bool is_unlit) {
    return std::make_shared<const Material>(
        Material{.name = std::string{name},
                 .alpha_mode = AlphaMode::blend,
                 .unlit = is_unlit,
                 .shader = std::make_shared<const Shader>(Shader::parse(text, name).value())});
}

/// Returns the sRGB value that stands for a linear one, which may be above 1.
float encoded(float linear) {
    return linear <= 0.0031308F ? 12.92F * std::max(linear, 0.0F)
                                : (1.055F * std::pow(linear, 1 / 2.4F)) - 0.055F;
}

}  // namespace

DrawStyle Looks::style_of(const Effect& effect) {
    WorldContent& content = effect.world().content();
    DrawStyle style{.material = effect.material ? content.material(effect.material)
                                                : flat_material(effect.blend, effect.lit),
                    .texture = content.image(effect.texture),
                    .color = effect.color,
                    .parameters = effect.shader_parameters,
                    .layer = effect.render_layer,
                    .entity = effect.entity()};
    if (!effect.material && effect.brightness != 1) {
        style.parameters.insert_or_assign("base_color", Vec3{encoded(effect.brightness)});
    }
    return style;
}

const std::shared_ptr<const Material>& Looks::flat_material(EffectBlend blend, bool is_lit) {
    const AlphaMode mode = blend == EffectBlend::add      ? AlphaMode::add
                           : blend == EffectBlend::cutout ? AlphaMode::mask
                                                          : AlphaMode::blend;
    std::shared_ptr<const Material>& material =
        flat_.at((2 * (std::to_underlying(mode) - 1U)) + (is_lit ? 1U : 0U));
    if (!material) {
        material =
            std::make_shared<const Material>(Material{.roughness = 1, .alpha_mode = mode, .unlit = !is_lit});
    }
    return material;
}

const std::shared_ptr<const Material>& Looks::on_top_material() {
    return on_top_ = on_top_ ? on_top_ : material_with_shader(on_top_shader, "text on top", true);
}

const std::shared_ptr<const Material>& Looks::decal_material() {
    return decal_ = decal_ ? decal_ : material_with_shader(decal_shader, "decal", false);
}

const std::shared_ptr<const Image>& Looks::soft_disc() {
    if (!disc_) {
        constexpr int side = 64;
        Image disc{side, side};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const Vec2 from_center = ((Vec2(x, y) + 0.5F) / (side / 2.0F)) - 1.0F;
                const float inside = std::max(1 - glm::dot(from_center, from_center), 0.0F);
                disc.at(x, y) = {255, 255, 255,
                                 static_cast<std::uint8_t>(std::lround(255 * inside * inside * inside))};
            }
        }
        disc_ = std::make_shared<const Image>(std::move(disc));
    }
    return disc_;
}

Pixel to_pixel(const Color& color) {
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(std::lround(255 * std::fmin(std::fmax(channel, 0.0F), 1.0F)));
    };
    return {byte(color.r), byte(color.g), byte(color.b), byte(color.a)};
}

QuadFacing quad_facing(Facing facing) {
    return facing == Facing::camera    ? QuadFacing::camera
           : facing == Facing::upright ? QuadFacing::upright
                                       : QuadFacing::direction;
}

}  // namespace tenon::effects
