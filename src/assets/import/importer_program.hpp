// Imports FBX, OBJ and Draco-compressed glTF in a program of its own, apps/importer. A damaged file can crash
// or hang Assimp and Draco, and that then ends only the importer. It also keeps them out of exported games.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

[[nodiscard]] Result<ImportedModel> run_importer_program(ModelSources& sources);

/// The model, and then the name and the place of each relocated file. The importer and Blender take these.
[[nodiscard]] std::vector<std::string> import_arguments(const ModelSources& sources);

}  // namespace tenon
