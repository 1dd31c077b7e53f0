// The examples' models, textures and sounds, made from arithmetic alone so that the project owns them
// outright.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/model.hpp>

#include <filesystem>
#include <map>

namespace tenon::art {

/// A shape turned from an outline of (radius, height) pairs, top first, with a crease at each.
[[nodiscard]] Mesh turned(const std::vector<Vec2>& outline, std::uint32_t segments);

/// The same triangles, each lit as the flat face that it is.
[[nodiscard]] Mesh faceted(const Mesh& smooth);

/// `color` is in sRGB.
void add(Mesh& whole, const Mesh& piece, const Vec3& color, const Mat4& matrix = Mat4{1});

/// The platformer's, by name. Each has its origin at its base, or an island on its lawn, and faces -Z.
[[nodiscard]] std::map<std::string, Model> platformer_models();

inline constexpr int sample_rate = 22050;

/// One channel each, by file name.
[[nodiscard]] std::map<std::string, std::vector<float>> sounds();

/// As WAV or Ogg Vorbis, by the extension.
[[nodiscard]] Result<> write_sound(const std::vector<float>& samples, const std::filesystem::path& file);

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
