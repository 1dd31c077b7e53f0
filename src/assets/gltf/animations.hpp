// Reads a glTF animation as a clip, whose keys all interpolate linearly.
#pragma once

#include "assets/gltf/file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

/// For each of the file's nodes, the model's nodes that stand for it: none if it is not in the scene.
using NodePlaces = std::vector<std::vector<int>>;

[[nodiscard]] ImportedClip read_animation(File& file, const Field& animation, const NodePlaces& places);

}  // namespace tenon::gltf
