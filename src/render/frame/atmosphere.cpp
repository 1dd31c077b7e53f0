#include "render/frame/atmosphere.hpp"

#include "assets/color.hpp"
#include "assets/models/model_cache.hpp"
#include "world/live_world.hpp"

namespace tenon {
namespace {

/// Clamps the value. Unlike std::clamp, it also replaces NaN, with `least`.
float clamped(float value, float least, float most = 1e6F) {
    return std::fmin(std::fmax(value, least), most);
}

Sky sky_of(const Environment& source, ModelCache& models) {
    if (source.sky == SkyType::color) {
        const Vec3 color{to_linear(source.sky_color)};
        return {.zenith = color, .horizon = color, .ground = color};
    }
    return {.zenith = to_linear(source.zenith_color),
            .horizon = to_linear(source.horizon_color),
            .ground = to_linear(source.ground_color),
            .panorama = source.sky == SkyType::panorama ? models.panorama(source.panorama) : nullptr};
}

AntiAliasing affordable(AntiAliasing wanted, const QualityLimits& limits) {
    if (!limits.smoothing) {
        return AntiAliasing::none;
    }
    return wanted == AntiAliasing::msaa && !limits.multisampling ? AntiAliasing::fxaa : wanted;
}

PostSettings post_settings_of(const Environment& source, const QualityLimits& limits) {
    const float warmth = 0.25F * clamped(source.temperature, -1, 1);
    const Vec3 balance{1 + warmth, 1, 1 - (1.5F * warmth)};
    return {.exposure = std::exp2(clamped(source.exposure, -20, 20)),
            .tone_mapping = source.tone_mapping,
            .anti_aliasing = affordable(source.anti_aliasing, limits),
            .bloom = limits.bloom ? clamped(source.bloom, 0, 1) : 0,
            .bloom_threshold = clamped(source.bloom_threshold, 0),
            .ambient_occlusion = limits.ambient_occlusion ? clamped(source.ambient_occlusion, 0, 1) : 0,
            .occlusion_radius = clamped(source.occlusion_radius, 0.01F),
            .vignette = clamped(source.vignette, 0, 1),
            .contrast = clamped(source.contrast, 0.01F, 8),
            .saturation = clamped(source.saturation, 0, 8),
            .filter = Vec3{to_linear(source.color_filter)} * balance / luminance(balance)};
}

}  // namespace

Atmosphere atmosphere_of(const LiveWorld& world, ModelCache& models, const QualityLimits& limits,
                         const EntityFilter& hidden) {
    static const Environment untouched;
    const Environment* source = &untouched;
    world.each<const Environment>(
        [&](Entity entity, const Environment& each) { source = hidden && hidden(entity) ? source : &each; });
    const Sky sky = sky_of(*source, models);
    const float intensity = clamped(source->sky_intensity, 0, 1000);
    return {.sky = sky,
            .shows_sun = source->sky != SkyType::color && !sky.panorama,
            .sky_rotation = glm::radians(clamped(source->sky_rotation, -1e6F)),
            .sky_intensity = intensity,
            .ambient_intensity = intensity * clamped(source->ambient_intensity, 0, 1000),
            .shadow_distance = clamped(source->shadow_distance, 0),
            .fog_color = to_linear(source->fog_color),
            .fog_density = clamped(source->fog_density, 0),
            .fog_start = clamped(source->fog_start, 0),
            .post = post_settings_of(*source, limits),
            .post_effects = source->post_effects};
}

}  // namespace tenon
