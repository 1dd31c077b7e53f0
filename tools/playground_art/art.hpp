// The playground's model and textures, made from arithmetic alone so that the project owns them outright.
#pragma once

#include "assets/model.hpp"

namespace tenon::art {

/// Planks in a braced frame, for one face of a crate.
[[nodiscard]] Image crate_texture();

/// Two by two paving slabs. It tiles.
[[nodiscard]] Image floor_texture();

/// Painted bricks in red and white bands, to wrap once round a tower.
[[nodiscard]] Image tower_texture();

/// About 5.5 m high and 3 m across, with its origin at its base and its door towards +Z.
[[nodiscard]] Model lighthouse();

/// A binary glTF file with the model's meshes, roughness and textures. Parts' transforms are left out.
[[nodiscard]] Result<std::string> encode_glb(const Model& model);

/// From 0 to 1, and the same for the same arguments on every machine.
[[nodiscard]] inline float noise(int x, int y) {
    std::uint32_t bits =
        (static_cast<std::uint32_t>(x) * 0x9e3779b1U) ^ (static_cast<std::uint32_t>(y) * 0x85ebca77U);
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    return static_cast<float>((bits ^ (bits >> 13U)) & 0xffffU) / 0xffff;
}

}  // namespace tenon::art
