// The sky, fog and post-processing settings of a scene.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>
#include <tenon/post_effect.hpp>

#include <cstdint>

namespace tenon {

/// What the sky shows: a colour gradient, a panorama image or a single colour.
enum class SkyType : std::uint8_t { gradient, panorama, color };

/// How colours that are brighter than white are mapped to the screen.
enum class ToneMapping : std::uint8_t {
    neutral,  ///< Colours are unchanged, except that the brightest fade towards white.
    filmic,   ///< More contrast, as on film.
    none,     ///< Colours that are brighter than white are clipped.
};

enum class AntiAliasing : std::uint8_t { none, fxaa, msaa };
void describe(EnumDescription<AntiAliasing>& description);

/// Sets the sky, fog and post-processing. If several are active, the newest is used, so a level that is
/// loaded later brings its own. A world without an Environment uses these defaults.
class Environment : public ComponentPlugin {
public:
    // The sky is the background, and also lights the scene.
    SkyType sky = SkyType::gradient;
    Color zenith_color{.r = 0.4F, .g = 0.59F, .b = 0.85F};
    Color horizon_color{.r = 0.78F, .g = 0.85F, .b = 0.91F};
    Color ground_color{.r = 0.47F, .g = 0.5F, .b = 0.55F};
    Color sky_color{.r = 0.5F, .g = 0.5F, .b = 0.5F};

    /// An image that is twice as wide as it is high, with -Z at its centre. An .exr or .hdr file works best.
    TextureRef panorama;
    float sky_rotation = 0;  ///< Degrees about Y.
    float sky_intensity = 1;
    float ambient_intensity = 1;  ///< Scales the light from the sky, without changing how the sky looks.

    /// How far the sun's shadows reach, in metres from the nearest object in view.
    float shadow_distance = 80;

    /// After a distance `d` through fog, the fraction `exp(-fog_density * d)` of the light remains.
    float fog_density = 0;
    Color fog_color{.r = 0.78F, .g = 0.85F, .b = 0.91F};
    float fog_start = 0;  ///< The distance from the camera at which the fog begins, in metres.

    float exposure = 0;  ///< In stops. Each stop doubles the light.
    ToneMapping tone_mapping = ToneMapping::neutral;
    AntiAliasing anti_aliasing = AntiAliasing::msaa;

    float bloom = 0.25F;        ///< The fraction of the light above the threshold that spreads as a glow.
    float bloom_threshold = 1;  ///< The brightness above which light blooms. 1 is white.

    float ambient_occlusion = 0.8F;  ///< How strongly corners block the light from the sky, from 0 to 1.
    float occlusion_radius = 0.6F;   ///< Metres.

    float vignette = 0;  ///< How much the corners of the screen are darkened, from 0 to 1.

    float contrast = 1;
    float saturation = 1;
    float temperature = 0;  ///< The colour temperature, from -1 (cool) to 1 (warm).
    Color color_filter;

    std::vector<PostEffect> post_effects;  ///< Full-screen shaders, applied in order.

    TENON_BUILT_IN_ATTRIBUTES(sky, zenith_color, horizon_color, ground_color, sky_color, panorama,
                              sky_rotation, sky_intensity, ambient_intensity, shadow_distance, fog_density,
                              fog_color, fog_start, exposure, tone_mapping, anti_aliasing, bloom,
                              bloom_threshold, ambient_occlusion, occlusion_radius, vignette, contrast,
                              saturation, temperature, color_filter, post_effects)
    static void describe(Description<Environment>& description);
};

}  // namespace tenon
