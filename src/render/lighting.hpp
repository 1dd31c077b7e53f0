// Which of a world's lights a picture uses, and what the sun's shadow map covers. Needs no OpenGL.
#pragma once

#include "render/picking.hpp"

#include <vector>

namespace tenon {

/// Besides the sun. Each costs time in every pixel, so of any more the farthest are left out.
inline constexpr std::size_t max_lights = 64;

/// Texels a side.
inline constexpr int shadow_map_size = 2048;

/// Laid out as `Light` in shaders/frame.glsl.
struct LightData {
    Vec3 position{0};
    float range = 0;  ///< 0 for a directional light.
    Vec3 direction{0, 0, -1};
    float cone_scale = 0;  ///< The cone passes `cosine * cone_scale + cone_offset`, held from 0 to 1.
    Vec3 color{0};         ///< Linear, times the intensity.
    float cone_offset = 1;
};

struct Lighting {
    LightData sun;  ///< Black if the world has lights, but no active directional one.
    bool sun_casts_shadows = false;
    std::vector<LightData> others;
};

[[nodiscard]] Lighting gather_lights(const LiveWorld& world, const View& view, const EntityFilter& hidden);

struct ShadowFit {
    Mat4 world_to_clip{1};
    float texel_size = 0;  ///< Metres.
    float distance = 0;    ///< From the camera, by which shadows have faded out.
};

/// Spends the map on the place where the shadows of `casters` can fall on `receivers` in view. Empty if there
/// is no such place.
[[nodiscard]] std::optional<ShadowFit> fit_shadow(const Vec3& sun_direction, const View& view,
                                                  const Bounds& casters, const Bounds& receivers);

}  // namespace tenon
