// Reads the light and the camera of a glTF node.
#pragma once

#include "assets/gltf/file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

/// `index` is the node's index in the model.
void read_light_and_camera(const File& file, const Field& node, int index, ImportedModel& model);

}  // namespace tenon::gltf
