// Reads a glTF animation as a clip in which all keys are interpolated linearly.
#pragma once

#include "assets/gltf/file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

/// For each node of the file, the model's nodes that were made from it. A node that is not in the scene has
/// none.
using NodePlaces = std::vector<std::vector<int>>;

[[nodiscard]] ImportedClip read_animation(File& file, const Field& animation, const NodePlaces& places);

}  // namespace tenon::gltf
