// A skinned and animated model for tests, as glTF and as FBX.
//
// It is a strip that faces +Z, 1 m wide, from y = 0 to 2. The bone "lower" is at the origin, and its child
// "upper" is at y = 1. The bottom vertices follow "lower", the top vertices follow "upper", and the middle
// vertices follow both equally. The clip "bend" rotates the upper bone by 90 degrees about Z in one second,
// which moves the top right corner to (-1, 1.5, 0).
#pragma once

#include "support/scratch.hpp"

#include <array>

namespace tenon::testing {

struct RiggedStrip {
    bool with_mesh = true;
    /// The interpolation of the first clip. A spline starts and ends with zero speed.
    std::string interpolation = "LINEAR";
    std::string first_clip = "bend";
    bool with_slide = true;  ///< Adds a second clip, which moves the lower bone to x = 2 in two seconds.
};

std::filesystem::path write_gltf_strip(const Scratch& folder, const std::string& name,
                                       const RiggedStrip& strip = {});

/// Writes the strip as ASCII FBX, either in centimetres with Z up, or in metres with Y up. Its texture,
/// skin.png, is repeated twice horizontally and shifted by a quarter.
std::filesystem::path write_fbx_strip(const Scratch& folder, const std::string& name,
                                      bool centimetres_and_z_up);

/// Returns a Radiance file of that size. `light(x, y)` returns each pixel as three mantissas and an exponent.
std::string radiance_file(int width, int height,
                          const std::function<std::array<std::uint8_t, 4>(int, int)>& light,
                          bool packed = true);

}  // namespace tenon::testing
