// Which of glTF's extensions Tenon reads, and what it tells the user about the others.
#pragma once

#include "assets/gltf/file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

/// Refuses a file that requires an extension without which it cannot be read. Warns once about each other
/// extension that is ignored.
void check_extensions(const File& file, ImportedModel& model);

}  // namespace tenon::gltf
