// A world's Environment, prepared for one frame: converted to linear colour, clamped, and limited by the
// quality level.
#pragma once

#include "assets/image.hpp"
#include "render/view/picking.hpp"
#include "render/view/quality.hpp"

#include <tenon/components/environment.hpp>

namespace tenon {

/// The sky is the panorama if one is set, and otherwise a gradient.
struct Sky {
    Vec3 zenith{0};
    Vec3 horizon{0};
    Vec3 ground{0};
    std::shared_ptr<const HdrImage> panorama;

    bool operator==(const Sky&) const = default;
};

struct PostSettings {
    float exposure = 1;  ///< A linear multiplier, not stops.
    ToneMapping tone_mapping = ToneMapping::neutral;
    AntiAliasing anti_aliasing = AntiAliasing::none;
    float bloom = 0;
    float bloom_threshold = 1;
    float ambient_occlusion = 0;
    float occlusion_radius = 1;
    float vignette = 0;
    float contrast = 1;
    float saturation = 1;
    Vec3 filter{1};  ///< The colour filter, combined with the temperature.

    /// Returns whether the last pass does more than tone mapping.
    [[nodiscard]] bool has_effects() const {
        return ambient_occlusion > 0 || bloom > 0 || vignette > 0 || contrast != 1 || saturation != 1;
    }
};

struct Atmosphere {
    Sky sky;
    bool shows_sun = true;
    float sky_rotation = 0;  ///< In radians.
    float sky_intensity = 1;
    float ambient_intensity = 1;  ///< Already multiplied by `sky_intensity`.
    float shadow_distance = 0;
    Vec3 fog_color{0};
    float fog_density = 0;
    float fog_start = 0;
    PostSettings post;
    std::span<const PostEffect> post_effects;  ///< Points into the Environment.
};

[[nodiscard]] Atmosphere atmosphere_of(const LiveWorld& world, ModelCache& models,
                                       const QualityLimits& limits, const EntityFilter& hidden);

}  // namespace tenon
