// Which of a world's lights a picture uses. Needs no OpenGL.
#pragma once

#include "render/view/picking.hpp"
#include "render/view/view.hpp"

#include <vector>

namespace tenon {

/// Besides the sun. Each costs time in every pixel, so of any more the farthest are left out.
inline constexpr std::size_t max_lights = 64;

/// Laid out as `Light` in shaders/frame.glsl.
struct LightData {
    Vec3 position{0};
    float range = 0;  ///< 0 for a directional light.
    Vec3 direction{0, 0, -1};
    float cone_scale = 0;  ///< The cone passes `cosine * cone_scale + cone_offset`, held from 0 to 1.
    Vec3 color{0};         ///< Linear, times the intensity.
    float cone_offset = 1;
    Vec3 unused{0};
    float shadow_map = -1;  ///< Among those of spot lights, or -1.
};

struct SpotShadow {
    Mat4 world_to_clip{1};
    float spread = 0;  ///< How wide its map is 1 m from the light.
};

struct Lighting {
    LightData sun;  ///< Black if the world has lights, but no active directional one.
    bool sun_casts_shadows = false;
    std::vector<LightData> others;
    std::vector<SpotShadow> spot_shadows;
};

/// The nearest `spot_shadows` of the spot lights that cast shadows get a map.
[[nodiscard]] Lighting gather_lights(const LiveWorld& world, const View& view, const EntityFilter& hidden,
                                     int spot_shadows);

/// Looks along `direction`.
[[nodiscard]] Mat4 world_to_light(const Vec3& position, const Vec3& direction);

}  // namespace tenon
