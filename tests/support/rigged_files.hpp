// A skinned and animated model for tests, as glTF and as FBX.
//
// It is a strip that faces +Z, 1 m wide, from y = 0 to 2. The bone "lower" stands at the origin, and "upper"
// on it at y = 1. The bottom follows the first, the top the second, and the middle both alike. The clip
// "bend" turns the upper bone by 90 degrees about Z in one second, which takes the top right corner to
// (-1, 1.5, 0).
#pragma once

#include "support/scratch.hpp"

#include <array>

namespace tenon::testing {

struct RiggedStrip {
    bool with_mesh = true;
    std::string interpolation = "LINEAR";  ///< Of the first clip. A spline starts and ends at rest.
    std::string first_clip = "bend";
    bool with_slide = true;  ///< A second clip, which takes the lower bone to x = 2 in two seconds.
};

std::filesystem::path write_gltf_strip(const Scratch& folder, const std::string& name,
                                       const RiggedStrip& strip = {});

/// As text, in centimetres and with Z up, or in metres and with Y up. Its texture, skin.png, is repeated
/// twice across and shifted by a quarter.
std::filesystem::path write_fbx_strip(const Scratch& folder, const std::string& name,
                                      bool centimetres_and_z_up);

/// A Radiance file of that size, whose pixels `light(x, y)` gives as three mantissas and an exponent.
std::string radiance_file(int width, int height,
                          const std::function<std::array<std::uint8_t, 4>(int, int)>& light,
                          bool packed = true);

}  // namespace tenon::testing
