// Smooth pseudo-random values (Perlin noise), for camera shake, flicker and terrain.
//
//     light.intensity = 5 + tenon::noise(time * 8, {.seed = 3});
#pragma once

#include <tenon/math.hpp>

#include <cstdint>

namespace tenon {

/// The options of noise().
struct NoiseOptions {
    std::uint64_t seed = 0;  ///< Different seeds give unrelated noise.
    /// The number of layers, from 1 to 16. Each further layer adds detail at half the size and half the
    /// strength.
    int octaves = 1;
};

/// Returns a number from -1 to 1 that changes smoothly with the point. Its hills are about one unit wide. The
/// result depends only on the arguments, and is the same on every machine.
[[nodiscard]] float noise(const Vec3& point, const NoiseOptions& options = {});
[[nodiscard]] float noise(const Vec2& point, const NoiseOptions& options = {});
[[nodiscard]] float noise(double x, const NoiseOptions& options = {});

}  // namespace tenon
