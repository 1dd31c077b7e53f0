// Checks which glTF extensions Tenon supports, and reports the unsupported ones to the user.
#pragma once

#include "assets/gltf/file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

/// Rejects a file that cannot be read without an unsupported extension. Warns once about each other extension
/// that is ignored.
void check_extensions(const File& file, ImportedModel& model);

}  // namespace tenon::gltf
