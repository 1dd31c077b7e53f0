// Imports a .blend file by running the user's Blender to export it as glTF. Scripts in the file never run.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

/// Uses the program that TENON_BLENDER names, or else `blender` on the PATH.
[[nodiscard]] Result<ImportedModel> import_through_blender(ModelSources& sources);

}  // namespace tenon
