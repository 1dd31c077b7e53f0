// Computes image-based lighting from a sky. Diffuse light is stored as nine spherical harmonics. Specular
// light is a panorama whose mip levels are blurred for increasing roughness. Does not need OpenGL.
#pragma once

#include "assets/image.hpp"
#include "render/frame/atmosphere.hpp"

#include <array>

namespace tenon {

struct SkyLight {
    /// The light that a white matt surface with the normal (x, y, z) reflects is the sum of these
    /// coefficients times 1, x, y, z, xy, yz, xz, 3zz - 1 and xx - yy.
    std::array<Vec3, 9> irradiance{};
    std::array<HdrImage, reflection_levels> reflections;  ///< Each level is half as wide as the one before.
};

[[nodiscard]] SkyLight light_of(const Sky& sky);

/// The sharpest reflection is `width` pixels wide.
[[nodiscard]] SkyLight light_of(const HdrImage& panorama, int width);

/// Returns the direction of a panorama's pixel.
[[nodiscard]] Vec3 direction_at(const HdrImage& panorama, int x, int y);

}  // namespace tenon
