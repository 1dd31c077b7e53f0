// Selects the lights of a world that a frame uses. Does not need OpenGL.
#pragma once

#include "render/view/picking.hpp"
#include "render/view/view.hpp"

#include <vector>

namespace tenon {

/// The maximum number of lights besides the sun. Each light costs time in every pixel, so the farthest lights
/// beyond this number are dropped.
inline constexpr std::size_t max_lights = 64;

/// The layout matches `Light` in shaders/frame.glsl.
struct LightData {
    Vec3 position{0};
    float range = 0;  ///< 0 for a directional light.
    Vec3 direction{0, 0, -1};
    /// The cone's attenuation is `cosine * cone_scale + cone_offset`, clamped to the range from 0 to 1.
    float cone_scale = 0;
    Vec3 color{0};  ///< The linear colour times the intensity.
    float cone_offset = 1;
    Vec3 unused{0};
    float shadow_map = -1;  ///< An index into the spot shadow maps, or -1 for none.
};

struct SpotShadow {
    Mat4 world_to_clip{1};
    float spread = 0;  ///< The width of the shadow map at 1 m from the light.
};

struct Lighting {
    LightData sun;  ///< Black if the world has lights, but no active directional light.
    bool sun_casts_shadows = false;
    std::vector<LightData> others;
    std::vector<SpotShadow> spot_shadows;
};

/// Of the spot lights that cast shadows, only the nearest `spot_shadows` get a shadow map.
[[nodiscard]] Lighting gather_lights(const LiveWorld& world, const View& view, const EntityFilter& hidden,
                                     int spot_shadows);

/// Returns the view matrix of a light at `position` that points along `direction`.
[[nodiscard]] Mat4 world_to_light(const Vec3& position, const Vec3& direction);

}  // namespace tenon
