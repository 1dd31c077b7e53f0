// The light that a sky gives: to matt surfaces as nine spherical harmonics, and to glossy ones as a panorama
// whose levels are blurred for ever rougher surfaces. Needs no OpenGL.
#pragma once

#include "assets/image.hpp"
#include "render/frame/atmosphere.hpp"

#include <array>

namespace tenon {

/// For a roughness of 0, 0.25, 0.5, 0.75 and 1.
inline constexpr int reflection_levels = 5;

struct SkyLight {
    /// What a white matt surface with the normal (x, y, z) returns is the sum of these times
    /// 1, x, y, z, xy, yz, xz, 3zz - 1 and xx - yy.
    std::array<Vec3, 9> irradiance{};
    std::array<HdrImage, reflection_levels> reflections;  ///< Each half as wide as the one before.
};

[[nodiscard]] SkyLight light_of(const Sky& sky);

}  // namespace tenon
