// Generates the examples' models, textures and sounds. They are entirely procedural, so the project owns all
// rights to them.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/model.hpp>

#include <filesystem>
#include <map>

namespace tenon::art {

/// Builds a surface of revolution from (radius, height) pairs, top first, with a sharp edge at each pair.
[[nodiscard]] Mesh turned(const std::vector<Vec2>& outline, std::uint32_t segments);

/// Returns the same triangles with flat shading.
[[nodiscard]] Mesh faceted(const Mesh& smooth);

/// Appends `piece` to `whole`. `color` is in sRGB.
void add(Mesh& whole, const Mesh& piece, const Vec3& color, const Mat4& matrix = Mat4{1});

/// Returns the platformer's models, by name. Each faces -Z and has its origin at its base. An island has its
/// origin on its lawn.
[[nodiscard]] std::map<std::string, Model> platformer_models();

inline constexpr int sample_rate = 22050;

/// Returns the mono samples of each sound, by file name.
[[nodiscard]] std::map<std::string, std::vector<float>> sounds();

[[nodiscard]] std::map<std::string, std::vector<float>> dungeon_sounds();

/// Writes a WAV or Ogg Vorbis file, depending on the extension.
[[nodiscard]] Result<> write_sound(const std::vector<float>& samples, const std::filesystem::path& file);

/// Planks in a braced frame, for one face of a crate.
[[nodiscard]] Image crate_texture();

/// A tileable texture of two by two paving slabs.
[[nodiscard]] Image floor_texture();

/// Painted bricks in red and white bands, to wrap once round a tower.
[[nodiscard]] Image tower_texture();

/// The model is about 5.5 m high and 3 m wide, with its origin at its base and its door facing +Z.
[[nodiscard]] Model lighthouse();

/// Encodes the model as binary glTF. The parts' transforms are left out. Its nodes, if it has any, are the
/// joints of all its meshes.
[[nodiscard]] Result<std::string> encode_glb(const Model& model);

/// Returns a value from 0 to 1. The same arguments give the same value on every machine.
[[nodiscard]] inline float noise(int x, int y) {
    std::uint32_t bits =
        (static_cast<std::uint32_t>(x) * 0x9e3779b1U) ^ (static_cast<std::uint32_t>(y) * 0x85ebca77U);
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    return static_cast<float>((bits ^ (bits >> 13U)) & 0xffffU) / 0xffff;
}

}  // namespace tenon::art
