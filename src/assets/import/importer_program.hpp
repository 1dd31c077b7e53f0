// Imports FBX, OBJ and Draco-compressed glTF in a separate process, apps/importer. A corrupt file can crash
// or hang Assimp and Draco, and then only that process ends. This also keeps both libraries out of exported
// games.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

[[nodiscard]] Result<ImportedModel> run_importer_program(ModelSources& sources);

/// Returns the arguments for the importer or Blender: the model, and then the name and the path of each
/// relocated file.
[[nodiscard]] std::vector<std::string> import_arguments(const ModelSources& sources);

}  // namespace tenon
