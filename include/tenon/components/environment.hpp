// The sky, the air and the finish of the picture. Of the active ones, the newest counts, so a level that is
// loaded later brings its own. A world with none has these defaults.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

enum class SkyType : std::uint8_t { gradient, panorama, color };

enum class ToneMapping : std::uint8_t {
    neutral,  ///< Colours stay as they were picked, and only the brightest ease towards white.
    filmic,   ///< More contrast, as on film.
    none,     ///< What is brighter than white is cut off.
};

enum class AntiAliasing : std::uint8_t { none, fxaa, msaa };
void describe(EnumDescription<AntiAliasing>& description);

class Environment : public ComponentPlugin {
public:
    // The sky is the background, and lights everything.
    SkyType sky = SkyType::gradient;
    Color zenith_color{.r = 0.4F, .g = 0.59F, .b = 0.85F};
    Color horizon_color{.r = 0.78F, .g = 0.85F, .b = 0.91F};
    Color ground_color{.r = 0.47F, .g = 0.5F, .b = 0.55F};
    Color sky_color{.r = 0.5F, .g = 0.5F, .b = 0.5F};
    TextureRef panorama;     ///< Twice as wide as high, with -Z in its middle. Best as .exr or .hdr.
    float sky_rotation = 0;  ///< Degrees about Y.
    float sky_intensity = 1;
    float ambient_intensity = 1;  ///< Scales the light that the sky gives, and not its looks.

    float shadow_distance = 80;  ///< Metres of the sun's shadows, from the nearest thing in view.

    float fog_density = 0;  ///< Light that has come a distance `d` through fog keeps `exp(-fog_density * d)`.
    Color fog_color{.r = 0.78F, .g = 0.85F, .b = 0.91F};
    float fog_start = 0;  ///< Metres from the camera that are clear.

    float exposure = 0;  ///< Stops: each one doubles the light.
    ToneMapping tone_mapping = ToneMapping::neutral;
    AntiAliasing anti_aliasing = AntiAliasing::msaa;

    float bloom = 0.25F;        ///< The share of the light above the threshold that glows around it.
    float bloom_threshold = 1;  ///< 1 is white.

    float ambient_occlusion = 0.8F;  ///< From 0 to 1: how far corners keep the sky's light out.
    float occlusion_radius = 0.6F;   ///< Metres.

    float vignette = 0;  ///< From 0 to 1: how far the corners darken.

    float contrast = 1;
    float saturation = 1;
    float temperature = 0;  ///< From -1 for cool to 1 for warm.
    Color color_filter;

    TENON_BUILT_IN_ATTRIBUTES(sky, zenith_color, horizon_color, ground_color, sky_color, panorama,
                              sky_rotation, sky_intensity, ambient_intensity, shadow_distance, fog_density,
                              fog_color, fog_start, exposure, tone_mapping, anti_aliasing, bloom,
                              bloom_threshold, ambient_occlusion, occlusion_radius, vignette, contrast,
                              saturation, temperature, color_filter)
    static void describe(Description<Environment>& description);
};

}  // namespace tenon
