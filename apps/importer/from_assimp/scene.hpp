// Reads an OBJ or FBX file through Assimp.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

/// `bytes` is the content of `sources.file`.
[[nodiscard]] Result<ImportedModel> read_through_assimp(std::string_view bytes, ModelSources& sources);

}  // namespace tenon
